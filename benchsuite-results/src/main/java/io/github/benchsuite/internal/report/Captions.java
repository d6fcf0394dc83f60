package io.github.benchsuite.internal.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Growth;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Sweep;
import io.github.benchsuite.internal.results.TaskResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The sentences that the console, Markdown and the page all put around their tables. */
public final class Captions {
  private static final int NAMED_ROWS = 3;
  private static final double POOR_FIT_PERCENT = 30;

  private Captions() {}

  /** How the run went, such as "12 rows, 1 failed". */
  public static String outcome(Results results) {
    int failed = results.failures().size();
    long untouched =
        results.results().stream().filter(row -> Boolean.TRUE.equals(row.untouched())).count();
    return (results.wasInterrupted() ? "Interrupted: " : "")
        + Quantities.count(results.resultCount(), "row")
        + (failed == 0 ? "" : ", " + failed + " failed")
        + (untouched == 0 ? "" : ", " + untouched + " untouched")
        + (results.skipped().isEmpty() ? "" : ", " + results.skipped().size() + " skipped");
  }

  public static Optional<String> smokeNotice(Results results) {
    return Optional.of(
            "This was a smoke run: each time is that of one cold call, and says nothing of speed.")
        .filter(any -> results.isSmoke());
  }

  /**
   * Such as "TextBench:sort fits O(n log n) best, give or take 2.1%". The many sweeps that JMH's
   * parameters can make of one benchmark share a sentence.
   */
  public static List<String> growth(Results results) {
    return requireNonNullElse(results.growth(), List.<Growth>of()).stream()
        .collect(groupingBy(growth -> subjectOf(growth, ""), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .flatMap(
            sweeps ->
                sweeps.size() > NAMED_ROWS
                    ? Stream.of(growthOfMany(sweeps))
                    : sweeps.stream()
                        .map(growth -> subjectOf(growth, placeOf(growth)) + " fits " + fit(growth)))
        .toList();
  }

  /** Counts the sweeps by the class that fits best, and names one sweep of each rarer class. */
  private static String growthOfMany(List<Growth> sweeps) {
    List<String> counts = new ArrayList<>();
    sweeps.stream()
        .collect(groupingBy(Captions::bestFitOf, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .sorted(Comparator.comparing(alike -> -alike.size()))
        .forEach(
            alike ->
                counts.add(
                    bestFitOf(alike.get(0))
                        + " in "
                        + alike.size()
                        + (counts.isEmpty() ? "" : ", as" + placeOf(alike.get(0)))));
    return subjectOf(sweeps.get(0), "")
        + " has "
        + sweeps.size()
        + " sweeps. The best fit is "
        + String.join("; ", counts)
        + ".";
  }

  private static String bestFitOf(Growth growth) {
    return growth.misfitPercent() > POOR_FIT_PERCENT ? "poor" : classesOf(growth);
  }

  private static String classesOf(Growth growth) {
    return growth.classes().stream().map(name -> "O(" + name + ")").collect(joining(" or "));
  }

  private static String subjectOf(Growth growth, String place) {
    return growth.suite()
        + ":"
        + growth.baseName()
        + (growth.fixed() == null ? "" : " by " + growth.axis() + place)
        + (growth.metric().equals(Comparison.MEAN_TIME) ? "" : " " + growth.metric());
  }

  private static String placeOf(Growth growth) {
    return Sweep.describe(requireNonNullElse(growth.fixed(), List.of()));
  }

  /** Such as "O(n log n) best, give or take 2.1%." */
  public static String fit(Growth growth) {
    String fit =
        classesOf(growth)
            + " best, give or take "
            + Quantities.percent(growth.misfitPercent() / 100)
            + ".";
    if (growth.misfitPercent() > POOR_FIT_PERCENT) {
      return fit + " That is a poor fit, as when only the small points stay in the CPU's caches.";
    }
    return fit + (growth.classes().size() > 1 ? " More points, further apart, would tell." : "");
  }

  /** How each task benchmark was run, and how far each sweep of rates came. */
  public static List<String> tasks(Results results) {
    return Stream.concat(
            TaskResult.rowsAmong(results.results()).stream()
                .filter(not(Row::inSweepOfRates))
                .map(TaskDisplay::describeSetup)
                .distinct(),
            LoadTables.conclusions(results.results()).stream())
        .toList();
  }

  /** Each warning once, after the rows that have it. */
  public static List<String> warnings(Results results) {
    return gathered(results.results(), Row::benchmarkId, Row::warnings);
  }

  /** Each remark once, after the names of the rows that it is about. */
  static <R> List<String> gathered(
      List<R> rows, Function<R, String> name, Function<R, List<String>> remarks) {
    Map<String, List<String>> namesByRemark = new LinkedHashMap<>();
    for (R row : rows) {
      for (String remark : remarks.apply(row)) {
        namesByRemark.computeIfAbsent(remark, key -> new ArrayList<>()).add(name.apply(row));
      }
    }
    List<String> lines = new ArrayList<>();
    namesByRemark.forEach(
        (remark, names) -> {
          boolean everyRow = names.size() > NAMED_ROWS && names.size() == rows.size();
          lines.add((everyRow ? "Every row" : Suggestions.few(names)) + ": " + remark);
        });
    return lines;
  }
}
