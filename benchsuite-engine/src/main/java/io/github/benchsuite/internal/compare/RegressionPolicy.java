package io.github.benchsuite.internal.compare;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides whether a comparison fails the build. */
public final class RegressionPolicy {
  private static final int NAMED = 10;

  private RegressionPolicy() {}

  /** The lines of the build's failure, or none. The run reports its own failed rows itself. */
  public static List<String> failures(
      Comparisons all, Results results, ComparisonSettings settings, String shownFile) {
    Set<String> failedRows = results.failures().stream().map(Row::benchmarkId).collect(toSet());
    List<Comparison> oldSideFailed =
        all.with(Comparison.Verdict.FAILED).stream()
            .filter(each -> !failedRows.contains(each.subject().benchmarkId()))
            .toList();
    List<String> lines = new ArrayList<>();
    name(
        lines,
        oldSideFailed,
        "could not be compared with " + all.against() + ". To go on without them, use exclude.",
        RegressionPolicy::firstNote);
    if (settings.failOnRegression()) {
      name(
          lines,
          all.with(Comparison.Verdict.REGRESSION),
          "regressed against " + all.against() + ".",
          RegressionPolicy::changeAndThreshold);
      // Whether everything may be skipped is for failOnSkip to say.
      boolean allSkipped =
          results.results().stream()
              .allMatch(row -> row.status() == Row.Status.SKIPPED || row.hasNoCycles());
      if (judgedNothing(all.comparisons())
          && !hadNothingToJudge(all, results)
          && !allSkipped
          && all.with(Comparison.Verdict.FAILED).isEmpty()) {
        lines.add(
            "No row could be judged against "
                + all.against()
                + ", so failOnRegression has nothing to pass.");
        lines.addAll(all.warnings());
      }
    }
    if (settings.isGated()) {
      for (Comparison.Concern concern : Comparison.Concern.values()) {
        // Both sides met an outside change, so the change between them says nothing of it.
        name(
            lines,
            all.with(concern),
            headline(concern, all.against()),
            concern == Comparison.Concern.OUTSIDE_CHANGE
                ? RegressionPolicy::firstNote
                : RegressionPolicy::changeAndFirstNote);
      }
    }
    if (settings.failOnInconclusive()) {
      name(
          lines,
          all.with(Comparison.Verdict.INCONCLUSIVE).stream()
              .filter(each -> each.concern() == null)
              .toList(),
          "stayed inconclusive against " + all.against() + ".",
          RegressionPolicy::changeAndFirstNote);
    }
    if (!lines.isEmpty()) {
      lines.add(culpritOf(all).orElse("") + "The whole comparison is in " + shownFile + ".");
    }
    return lines;
  }

  /** A log's reader may see only its last line, so that names the code behind the worst row. */
  private static Optional<String> culpritOf(Comparisons all) {
    return Stream.concat(
            all.with(Comparison.Verdict.REGRESSION).stream(),
            all.with(Comparison.Concern.LIKELY_REGRESSION).stream())
        .flatMap(
            entry ->
                Stream.ofNullable(entry.diagnosis())
                    .flatMap(diagnosis -> diagnosis.lead().stream())
                    .map(culprit -> entry.subject().title() + " grew in " + culprit.place() + ". "))
        .findFirst();
  }

  /** Whether it fails for what was judged, and for nothing that broke or went unjudged. */
  public static boolean failsOnVerdictsAlone(Comparisons all, ComparisonSettings settings) {
    return settings.isGated()
        && all.with(Comparison.Verdict.FAILED).isEmpty()
        && all.with(Comparison.Concern.NOT_JUDGED).isEmpty()
        && (all.comparisons().stream().anyMatch(each -> each.concern() != null)
            || (settings.failOnRegression() && !all.with(Comparison.Verdict.REGRESSION).isEmpty())
            || (settings.failOnInconclusive()
                && !all.with(Comparison.Verdict.INCONCLUSIVE).isEmpty()));
  }

  private static String headline(Comparison.Concern concern, String against) {
    return switch (concern) {
      case LIKELY_REGRESSION -> "likely regressed against " + against + ".";
      case OUTSIDE_CHANGE ->
          "got slower than " + against + " because something outside the code changed.";
      case NOT_JUDGED ->
          "could not be judged against " + against + ". To go on without them, use exclude.";
    };
  }

  /** One shard may be dealt no row that has two sides. Whether all were is for the merge to say. */
  private static boolean hadNothingToJudge(Comparisons all, Results results) {
    Part part = requireNonNullElse(results.runs().get(0).part(), Part.UNKNOWN);
    return results.runs().size() == 1
        && part.shard() != null
        && part.shard().count() > 1
        && all.with(Comparison.Verdict.INCONCLUSIVE).isEmpty();
  }

  private static boolean judgedNothing(List<Comparison> all) {
    boolean allNew =
        !all.isEmpty() && all.stream().allMatch(each -> each.verdict() == Comparison.Verdict.NEW);
    return !allNew && all.stream().noneMatch(Comparison::wasJudged);
  }

  private static void name(
      List<String> lines,
      List<Comparison> entries,
      String what,
      Function<Comparison, String> evidence) {
    if (!entries.isEmpty()) {
      lines.add(Quantities.count(entries.size(), "result") + " " + what);
      entries.stream()
          .limit(NAMED)
          .forEach(each -> lines.add(each.subject().title() + ": " + evidence.apply(each).strip()));
    }
  }

  private static String firstNote(Comparison entry) {
    return entry.notes().stream().findFirst().orElse("");
  }

  private static String changeAndFirstNote(Comparison entry) {
    return entry.change().percentText() + " " + firstNote(entry);
  }

  private static String changeAndThreshold(Comparison regression) {
    Double threshold = regression.thresholdPercent();
    return regression.change().percentText()
        + (threshold == null
            ? ""
            : " (" + asSlowdown(regression) + "threshold " + Quantities.plain(threshold) + "%)");
  }

  /** Says what was held against the threshold, where the change in percent is another number. */
  private static String asSlowdown(Comparison regression) {
    Comparison.Change change = regression.change();
    if (Double.isInfinite(regression.percentWorse())) {
      return "from "
          + Quantities.number(requireNonNull(change.baselineValue()))
          + " to "
          + Quantities.number(requireNonNull(change.currentValue()))
          + ", ";
    }
    return regression.subject().better() == Row.Direction.HIGHER
        ? "a slowdown of " + Quantities.percent(regression.percentWorse() / 100) + ", "
        : "";
  }
}
