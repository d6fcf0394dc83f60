package io.github.benchsuite.internal.report;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Results as Markdown that can be pasted into a pull request. */
final class MarkdownReport {
  /** What starts formatting anywhere in a line. An underscore inside a word does not. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]|~$#]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})");

  private final StringBuilder page = new StringBuilder();

  private MarkdownReport() {}

  static String of(Results results) {
    MarkdownReport report = new MarkdownReport();
    report.page.append("# Benchmark results\n");
    report.paragraph(Captions.outcome(results) + ", at " + results.generatedAt() + ".");
    Captions.smokeNotice(results).ifPresent(report::paragraph);
    report.list(
        "Failures",
        results.failures().stream().map(row -> row.benchmarkId() + " " + row.error()).toList());
    ResultTables.of(results).forEach(report::table);
    report.list("Warnings", Captions.warnings(results));
    results.runs().forEach(run -> report.list("Environment", environment(run)));
    report.paragraph(
        "Times are per call. The interval is taken over forks, and the percentiles over batches of"
            + " calls. Growth is the exponent from the point before: 1 is linear and 2 is quadratic.");
    return report.page.toString();
  }

  private static List<String> environment(Run run) {
    Run.Environment machine = run.environment();
    List<String> facts = new ArrayList<>();
    facts.add("Effort: " + run.effort());
    if (run.commit() != null) {
      facts.add(
          "Commit: "
              + run.commit()
              + (Boolean.TRUE.equals(run.dirty()) ? ", with uncommitted changes" : ""));
    }
    facts.add(
        "JDK: " + machine.jdkVersion() + ", " + machine.jdkVendor() + ", " + machine.vmName());
    facts.add(
        "JVM arguments: "
            + (machine.jvmArgs().isEmpty() ? "none" : String.join(" ", machine.jvmArgs())));
    facts.add("Blackhole: " + machine.blackhole().name().toLowerCase(Locale.ROOT));
    facts.add("System: " + machine.os() + " " + machine.osVersion() + ", " + machine.arch());
    facts.add(
        "CPU: "
            + (machine.cpuModel() == null ? "" : machine.cpuModel() + ", ")
            + Quantities.count(machine.cores(), "core"));
    return facts;
  }

  private void paragraph(String text) {
    page.append('\n').append(escape(text)).append('\n');
  }

  private void heading(String title) {
    page.append("\n## ").append(escape(title)).append("\n\n");
  }

  private void list(String title, List<String> items) {
    if (!items.isEmpty()) {
      heading(title);
      items.forEach(item -> page.append("- ").append(escape(item)).append('\n'));
    }
  }

  private void table(Table table) {
    heading(table.title());
    line(table.headers());
    page.append("|:--|").append("--:|".repeat(table.headers().size() - 1)).append('\n');
    table.lines().forEach(this::line);
  }

  private void line(List<String> cells) {
    page.append(cells.stream().map(MarkdownReport::escape).collect(joining(" | ", "| ", " |\n")));
  }

  static String escape(String text) {
    return MARKUP
        .matcher(text.replaceAll("\\R", " "))
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
