package io.github.benchsuite.internal.page;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.report.BisectReport;
import io.github.benchsuite.internal.report.Captions;
import io.github.benchsuite.internal.report.ComparisonReport;
import io.github.benchsuite.internal.report.GateReport;
import io.github.benchsuite.internal.report.HistoryReport;
import io.github.benchsuite.internal.report.TaskDisplay;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.Tone;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a page leads with.
 *
 * @param details a sentence for each report that went into it
 */
public record Verdict(Tone tone, String headline, List<String> details) {

  public static final String BUILD_FAILED = "The build failed";

  public static Verdict of(Reports reports) {
    return of(List.of(new ModuleReports("", reports, Map.of(), List.of())), List.of());
  }

  /**
   * The faults are what failed the build, which no file may show, such as a missing required
   * result.
   */
  public static Verdict of(List<ModuleReports> modules, List<String> faults) {
    Counts all = new Counts(modules);
    List<String> details =
        modules.stream()
            .flatMap(
                module ->
                    detailsOf(module)
                        .map(text -> modules.size() > 1 ? module.name() + ": " + text : text))
            .toList();
    int failedRows = all.rows(Row.Status.FAILED) + all.rows(Row.Status.TIMEOUT);
    String bad =
        list(
            all.interrupted() ? "Interrupted" : "",
            counted(all.verdicts(Comparison.Verdict.REGRESSION), "regression"),
            counted(all.concerns(Comparison.Concern.LIKELY_REGRESSION), "likely regression"),
            counted(all.concerns(Comparison.Concern.OUTSIDE_CHANGE), "outside change"),
            counted(Math.max(failedRows, all.verdicts(Comparison.Verdict.FAILED)), "failed row"),
            counted(all.gates(Status.FAILED), "failed scaling gate"));
    if (!bad.isEmpty() || !faults.isEmpty()) {
      return new Verdict(
          Tone.BAD,
          bad.isEmpty() ? BUILD_FAILED : bad,
          bad.isEmpty() ? Stream.concat(faults.stream(), details.stream()).toList() : details);
    }
    String open =
        list(
            counted(
                (int) modules.stream().flatMap(Verdict::failingParticipants).count(),
                "failing participant"),
            counted(all.accepted(), "accepted slowdown"),
            counted(all.concerns(Comparison.Concern.NOT_JUDGED), "unjudged result"),
            counted(all.verdicts(Comparison.Verdict.INCONCLUSIVE), "inconclusive verdict"),
            counted(all.verdicts(Comparison.Verdict.MISSING), "missing result"),
            counted(all.rows(Row.Status.SKIPPED), "skipped row"),
            counted(all.gates(Status.SKIPPED), "skipped scaling gate"));
    if (!open.isEmpty()) {
      return new Verdict(Tone.DOUBTFUL, open, details);
    }
    int judged =
        all.verdicts(Comparison.Verdict.UNCHANGED) + all.verdicts(Comparison.Verdict.IMPROVEMENT);
    String good =
        list(
            judged == 0 ? "" : "No regression in " + Quantities.count(judged, "comparison"),
            all.limitsKept() == 0 ? "" : Quantities.count(all.limitsKept(), "limit") + " kept",
            all.gates(Status.PASSED) == 0
                ? ""
                : Quantities.count(all.gates(Status.PASSED), "scaling gate") + " passed");
    if (!good.isEmpty()) {
      return new Verdict(Tone.GOOD, good, details);
    }
    int measured = all.rows(Row.Status.OK);
    return new Verdict(
        Tone.PLAIN,
        measured == 0 ? all.look() : Quantities.count(measured, "row") + " measured, none compared",
        details);
  }

  private record Counts(List<ModuleReports> modules) {
    boolean interrupted() {
      return modules.stream()
          .flatMap(module -> module.reports().runs().stream())
          .anyMatch(Run::wasInterrupted);
    }

    int rows(Row.Status status) {
      return (int)
          modules.stream()
              .flatMap(module -> module.rows().stream())
              .filter(row -> row.status() == status && !row.isSparedRate())
              .count();
    }

    long limitsKept() {
      return modules.stream()
          .flatMap(module -> TaskResult.allIn(module.rows()).stream())
          .filter(task -> task.notHeld() == null)
          .flatMap(task -> Stream.ofNullable(task.limits()).flatMap(List::stream))
          .filter(TaskResult.LimitResult::held)
          .count();
    }

    /** Leaves out the entries that are counted by their concern, unless they regressed too. */
    int verdicts(Comparison.Verdict verdict) {
      return entries(
          each ->
              each.verdict() == verdict
                  && (each.concern() == null || verdict == Comparison.Verdict.REGRESSION));
    }

    int concerns(Comparison.Concern concern) {
      return entries(each -> each.concern() == concern);
    }

    int accepted() {
      return (int) allEntries().filter(Counts::isAcceptedSlowdown).count();
    }

    private int entries(Predicate<Comparison> counted) {
      return (int) allEntries().filter(not(Counts::isAcceptedSlowdown)).filter(counted).count();
    }

    private static boolean isAcceptedSlowdown(Comparison entry) {
      return entry.accepted() != null && entry.showsSlowdown();
    }

    private Stream<Comparison> allEntries() {
      return modules.stream()
          .flatMap(module -> module.reports().comparison().stream())
          .flatMap(all -> all.comparisons().stream());
    }

    /** What there is where nothing was measured. */
    String look() {
      return modules.stream()
          .map(ModuleReports::reports)
          .flatMap(
              reports ->
                  Stream.concat(
                      reports
                          .bisection()
                          .map(found -> "A bisection of " + found.benchmarkId())
                          .stream(),
                      reports
                          .profile()
                          .map(profile -> "A profile of " + profile.benchmarkId())
                          .stream()))
          .findFirst()
          .orElse("Nothing to judge");
    }

    int gates(Status status) {
      return modules.stream()
          .flatMap(module -> module.reports().scaling().stream())
          .mapToInt(all -> all.with(status).size())
          .sum();
    }
  }

  private static Stream<String> detailsOf(ModuleReports module) {
    return Stream.of(
            module.reports().results().flatMap(Captions::smokeNotice),
            module.reports().comparison().flatMap(Verdict::worstOf),
            failingParticipants(module)
                .findFirst()
                .map(
                    row ->
                        row.benchmarkId()
                            + " passed "
                            + TaskDisplay.wholeOf(row).passed()
                            + " tasks."),
            module
                .reports()
                .comparison()
                .map(
                    all ->
                        "Against "
                            + all.against()
                            + ": "
                            + new ComparisonReport(all).outcome()
                            + "."),
            module
                .reports()
                .results()
                .map(results -> Captions.outcome(results) + at(results.generatedAt())),
            module
                .reports()
                .scaling()
                .map(gates -> new GateReport(gates).outcome() + at(gates.generatedAt())),
            Optional.of(module.history())
                .filter(
                    timelines ->
                        timelines.stream().anyMatch(analyzed -> !analyzed.shifts().isEmpty()))
                .map(
                    timelines ->
                        "Its history has " + new HistoryReport(module.name(), timelines).outcome()),
            module
                .reports()
                .profile()
                .map(
                    profile -> "A profile of " + profile.benchmarkId() + at(profile.generatedAt())),
            module.reports().bisection().map(found -> new BisectReport(found).outcome()))
        .flatMap(Optional::stream);
  }

  /** Those in which most tasks failed, although that did not fail the row. */
  private static Stream<Row> failingParticipants(ModuleReports module) {
    return module.rows().stream()
        .filter(row -> row.status() == Row.Status.OK && !row.isHigherRate())
        .filter(row -> row.task() != null && row.value(Row.SUCCESS_RATE).orElse(1.0) < 0.5);
  }

  private static Optional<String> worstOf(Comparisons all) {
    return all.comparisons().stream()
        .filter(entry -> Tone.of(entry) == Tone.BAD)
        .min(Comparison.WORST_FIRST)
        .map(
            entry ->
                "The worst is "
                    + entry.subject().title()
                    + Optional.of(entry.change().percentText())
                        .filter(not(String::isEmpty))
                        .map(", at "::concat)
                        .orElse("")
                    + ".");
  }

  private static String at(String instant) {
    return ", at " + instant.replaceFirst("T(\\d\\d:\\d\\d).*Z", " $1 UTC") + ".";
  }

  private static String counted(int count, String noun) {
    return count == 0 ? "" : Quantities.count(count, noun);
  }

  private static String list(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(", "));
  }
}
