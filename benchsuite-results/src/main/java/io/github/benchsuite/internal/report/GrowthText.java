package io.github.benchsuite.internal.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Growth;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Sweep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Says in words how the cost of a sweep grows. */
public final class GrowthText {
  private static final int NAMED_SWEEPS = 3;
  private static final double POOR_FIT_PERCENT = 30;

  private GrowthText() {}

  /**
   * Such as "TextBench:sort fits O(n log n) best, give or take 2.1%". The many sweeps that JMH's
   * parameters can make of one benchmark share a sentence.
   */
  public static List<String> sentences(Results results) {
    return requireNonNullElse(results.growth(), List.<Growth>of()).stream()
        .collect(groupingBy(growth -> subjectOf(growth, ""), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .flatMap(
            sweeps ->
                sweeps.size() > NAMED_SWEEPS
                    ? Stream.of(ofMany(sweeps))
                    : sweeps.stream()
                        .map(growth -> subjectOf(growth, placeOf(growth)) + " fits " + fit(growth)))
        .toList();
  }

  /** Counts the sweeps by the class that fits best, and names one sweep of each rarer class. */
  private static String ofMany(List<Growth> sweeps) {
    List<String> counts = new ArrayList<>();
    sweeps.stream()
        .collect(groupingBy(GrowthText::bestFitOf, LinkedHashMap::new, toList()))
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
    return growth.misfitPercent() > POOR_FIT_PERCENT
        ? "poor"
        : either(growth.classes().stream().sorted());
  }

  private static String either(Stream<String> classes) {
    return classes.map(name -> "O(" + name + ")").collect(joining(" or "));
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
        either(growth.classes().stream())
            + " best, give or take "
            + Quantities.percent(growth.misfitPercent() / 100)
            + ".";
    if (growth.misfitPercent() > POOR_FIT_PERCENT) {
      return fit + " That is a poor fit, as when only the small points stay in the CPU's caches.";
    }
    return fit + (growth.classes().size() > 1 ? " More points, further apart, would tell." : "");
  }
}
