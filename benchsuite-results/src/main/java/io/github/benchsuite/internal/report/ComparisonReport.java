package io.github.benchsuite.internal.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A comparison for people, worst first: as trees on the console, and as Markdown. Untouched rows
 * share one line.
 */
public final class ComparisonReport {
  private final Comparisons all;
  private final List<Comparison> worstFirst;

  public ComparisonReport(Comparisons all) {
    this.all = all;
    this.worstFirst =
        all.comparisons().stream()
            .filter(each -> !each.passedUntouched())
            .sorted(Comparison.WORST_FIRST)
            .toList();
  }

  /** Takes the rows that were judged, for their parameters. */
  public void print(List<Row> rows, String shownFile, Console console) {
    Map<String, RowName> names = RowName.byId(rows);
    Map<String, List<Comparison>> bySuite =
        worstFirst.stream()
            .collect(
                groupingBy(
                    each -> each.subject().suite(), LinkedHashMap::new, Collectors.toList()));
    bySuite.forEach(
        (suite, entries) ->
            ParameterColumns.split(
                    table(suite, entries, subject -> subject.name() + subject.metricSuffix()),
                    nameIn(entries, names))
                .forEach(part -> ConsoleReport.print(part.table(), console)));
    diagnoses().forEach(diagnosis -> diagnosis.print(console));
    console.info("");
    reach().forEach(console::info);
    // The build's failure gives the cause of each failed entry.
    notes(each -> each.verdict() != Comparison.Verdict.FAILED).forEach(console::info);
    warnings().forEach(console::warn);
    console.info(method());
    console.info(outcome() + ", in " + shownFile);
  }

  /** Ready to paste into a pull request. */
  String markdown() {
    Markdown page = new Markdown("Benchmarks of " + all.module() + ": " + outcome());
    page.paragraph(method());
    page.list("Warnings", warnings());
    if (!worstFirst.isEmpty()) {
      page.table(table());
    }
    diagnoses().forEach(diagnosis -> diagnosis.addTo(page));
    page.list("What the change reaches", reach());
    page.list("Notes", notes());
    page.paragraph(
        "Times are means per call. Brackets hold the 95% interval over pairs of JVMs, and the change in bytes per call.");
    return page.toString();
  }

  /**
   * All entries but the untouched ones, worst first, with a line for each in the order of {@link
   * #entries}.
   */
  public Table table() {
    return table("Verdicts", worstFirst, Comparison.Subject::title);
  }

  /** Returns {@link #table} in parts, given the rows that were judged. */
  public List<ParameterColumns.Part> parts(List<Row> rows) {
    return ParameterColumns.split(table(), nameIn(worstFirst, RowName.byId(rows)));
  }

  private static IntFunction<Optional<RowName>> nameIn(
      List<Comparison> entries, Map<String, RowName> names) {
    return line -> Optional.ofNullable(names.get(entries.get(line).subject().benchmarkId()));
  }

  public List<Comparison> entries() {
    return worstFirst;
  }

  /** Why each row that was profiled got slower. */
  public List<DiagnosisReport> diagnoses() {
    return worstFirst.stream()
        .flatMap(
            each ->
                Stream.ofNullable(each.diagnosis())
                    .map(found -> new DiagnosisReport(each.subject().benchmarkId(), found)))
        .toList();
  }

  /** Such as "1 regression, 11 unchanged". */
  public String outcome() {
    List<String> counts = new ArrayList<>();
    for (Comparison.Verdict verdict : Comparison.Verdict.values()) {
      int count = all.with(verdict).size();
      boolean noun =
          verdict == Comparison.Verdict.REGRESSION || verdict == Comparison.Verdict.IMPROVEMENT;
      if (count > 0) {
        counts.add(noun ? Quantities.count(count, verdict.toString()) : count + " " + verdict);
      }
    }
    long accepted = all.comparisons().stream().filter(each -> each.accepted() != null).count();
    String concerns =
        Stream.concat(
                Stream.of(Comparison.Concern.values())
                    .filter(concern -> !all.with(concern).isEmpty())
                    .map(concern -> count(concern, all.with(concern).size())),
                Stream.of(accepted + " accepted").filter(any -> accepted > 0))
            .collect(joining(", "));
    return (counts.isEmpty() ? "nothing judged" : String.join(", ", counts))
        + (concerns.isEmpty() ? "" : " (" + concerns + ")");
  }

  /** Such as "2 likely regressions" or "2 not judged". */
  private static String count(Comparison.Concern concern, int entries) {
    return concern == Comparison.Concern.NOT_JUDGED
        ? entries + " " + concern
        : Quantities.count(entries, concern.toString());
  }

  public String method() {
    List<String> sentences = new ArrayList<>();
    sentences.add("Compared with " + all.against() + ".");
    if (worstFirst.isEmpty() && !all.comparisons().isEmpty()) {
      sentences.add("Method: paired, though no row needed pairs.");
    } else if (uses(Comparison.Method.PAIRED)) {
      sentences.add(
          uses(Comparison.Method.STORED)
              ? "Method: paired where the old code could be had, and otherwise stored."
              : "Method: paired, in JVMs that took turns.");
    } else {
      sentences.add("Method: stored numbers.");
    }
    sentences.addAll(all.notes());
    return String.join(" ", sentences);
  }

  private boolean uses(Comparison.Method method) {
    return all.comparisons().stream().anyMatch(each -> each.method() == method);
  }

  /**
   * The grounds for each concern, what lets a slowdown pass, and then what casts doubt on the whole
   * comparison.
   */
  public List<String> warnings() {
    return Stream.of(
            gathered(each -> each.notes().stream().limit(groundsIn(each)).toList()),
            gathered(each -> new VerdictText(each).allowance().stream().toList()),
            all.warnings())
        .flatMap(List::stream)
        .toList();
  }

  /** Which changes each paired row used, which rows are untouched, and what no row used. */
  public List<String> reach() {
    Set<String> rows = new HashSet<>();
    List<Comparison> onePerRow =
        everyEntry().stream().filter(each -> rows.add(each.subject().benchmarkId())).toList();
    List<String> lines =
        new ArrayList<>(
            Captions.gathered(
                onePerRow, each -> each.subject().benchmarkId(), ComparisonReport::changesUsed));
    List<String> untouched =
        all.comparisons().stream()
            .filter(Comparison::passedUntouched)
            .map(each -> each.subject().benchmarkId())
            .distinct()
            .toList();
    if (!untouched.isEmpty()) {
      lines.add(
          Quantities.count(untouched.size(), "row")
              + " untouched by the change, and so not paired: "
              + Suggestions.few(untouched)
              + ".");
    }
    List<String> unreached = requireNonNullElse(all.unreached(), List.of());
    if (!unreached.isEmpty()) {
      lines.add(
          Quantities.count(unreached.size(), "changed method")
              + " that no benchmark was seen to reach: "
              + Suggestions.few(unreached)
              + ".");
    }
    return lines;
  }

  private static List<String> changesUsed(Comparison entry) {
    List<String> used = requireNonNullElse(entry.reached(), List.of());
    if (used.isEmpty()) {
      return List.of();
    }
    return List.of(
        "Reached "
            + Suggestions.few(used)
            + (used.size() < Comparison.MOST_REACHED ? "." : ", at least."));
  }

  public List<String> notes() {
    return notes(any -> true);
  }

  private List<String> notes(Predicate<Comparison> shown) {
    return gathered(
        each ->
            shown.test(each) ? each.notes().stream().skip(groundsIn(each)).toList() : List.of());
  }

  private List<String> gathered(Function<Comparison, List<String>> remarks) {
    return Captions.gathered(everyEntry(), each -> each.subject().title(), remarks);
  }

  private List<Comparison> everyEntry() {
    return all.comparisons().stream().sorted(Comparison.WORST_FIRST).toList();
  }

  private static int groundsIn(Comparison entry) {
    return entry.concern() == null ? 0 : 1;
  }

  private Table table(
      String title, List<Comparison> entries, Function<Comparison.Subject, String> name) {
    List<String> headers =
        List.of(
            "benchmark",
            all.baselineLabel(),
            "this tree",
            "change",
            "allocated",
            "method",
            "verdict");
    boolean mixed = uses(Comparison.Method.PAIRED) && uses(Comparison.Method.STORED);
    return new Table(
            title,
            headers,
            entries.stream()
                .map(
                    each ->
                        List.of(
                            name.apply(each.subject()),
                            new VerdictText(each).before(),
                            new VerdictText(each).after(),
                            each.change().percentText(),
                            allocation(each.allocBytesPerOp()),
                            mixed ? each.method().name().toLowerCase(Locale.ROOT) : "",
                            new VerdictText(each).verdict()))
                .toList())
        .withoutEmptyColumns();
  }

  private static String allocation(Comparison.@Nullable Change bytes) {
    if (bytes == null || bytes.baselineValue() == null || bytes.currentValue() == null) {
      return "";
    }
    double more = bytes.currentValue() - bytes.baselineValue();
    return Quantities.bytes(bytes.currentValue())
        + " ("
        + (more <= -0.5 ? "-" : "+")
        + Quantities.bytes(Math.abs(more))
        + ")";
  }
}
