package io.github.benchsuite.internal.report;

import static io.github.benchsuite.internal.results.Run.Environment.known;

import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.TaskResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Results as Markdown that can be pasted into a pull request. */
public final class MarkdownReport {
  private MarkdownReport() {}

  static String of(Results results) {
    Markdown report = new Markdown("Benchmark results");
    report.paragraph(Captions.outcome(results) + ", at " + results.generatedAt() + ".");
    Captions.smokeNotice(results).ifPresent(report::paragraph);
    report.list(
        "Failures",
        results.failures().stream().map(row -> row.benchmarkId() + " " + row.error()).toList());
    report.list(
        "Skipped",
        results.skipped().stream().map(row -> row.benchmarkId() + " " + row.error()).toList());
    ResultTables.of(results).forEach(report::table);
    report.list("Growth", GrowthText.sentences(results));
    report.list("Task benchmarks", Captions.tasks(results));
    report.list("Warnings", Captions.warnings(results));
    report.list("Parts", parts(results));
    results.runs().stream()
        .map(MarkdownReport::environment)
        .distinct()
        .forEach(facts -> report.list("Environment", facts));
    if (TaskResult.allIn(results.results()).size() < results.results().size()) {
      report.paragraph(
          "Times are per call. The interval is taken over forks, and the percentiles over batches of"
              + " calls. Growth is the exponent from the point before: 1 is linear and 2 is quadratic.");
    }
    return report.toString();
  }

  private static List<String> parts(Results results) {
    return results.runs().stream()
        .flatMap(run -> Stream.ofNullable(run.part()))
        .filter(part -> results.runs().size() > 1 || !part.describe().isEmpty())
        .map(part -> (part.module() + " " + part.describe()).strip())
        .distinct()
        .toList();
  }

  /** A run's circumstances, each as "name: value". */
  public static List<String> environment(Run run) {
    Run.Environment machine = run.environment();
    List<String> facts = new ArrayList<>();
    facts.add(
        run.importedFrom() == null
            ? "Effort: " + run.effort()
            : "Imported from: " + run.importedFrom());
    if (run.commit() != null) {
      facts.add(
          "Commit: "
              + run.commit()
              + (Boolean.TRUE.equals(run.dirty()) ? ", with uncommitted changes" : ""));
    }
    facts.add("JDK: " + known(", ", machine.jdkVersion(), machine.jdkVendor(), machine.vmName()));
    if (machine.blackhole() != null) {
      facts.add(
          "JVM arguments: "
              + (machine.jvmArgs().isEmpty() ? "none" : String.join(" ", machine.jvmArgs())));
      facts.add("Blackhole: " + machine.blackhole().name().toLowerCase(Locale.ROOT));
      facts.add("System: " + machine.os() + " " + machine.osVersion() + ", " + machine.arch());
      facts.add("CPU: " + machine.cpu());
    }
    facts.removeIf(fact -> fact.endsWith(": "));
    return facts;
  }
}
