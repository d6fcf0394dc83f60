package io.github.benchsuite;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.DisplaySpec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How reports show a task benchmark. Metrics and steps come in the order in which they are declared
 * here, and all others after them. Instances are immutable.
 */
public final class Display {
  /** How the participants are set out. */
  public enum Layout {
    /** Best first, by the default metric. */
    RANKING,
    /** Unranked, and a table for each. */
    CARDS,
    /** A ranking with a bar for each. */
    CHART,
    /** A ranking with a column for every metric. */
    LEADERBOARD
  }

  final DisplaySpec spec;

  private Display(
      List<DisplaySpec.OfMetric> metrics,
      List<DisplaySpec.OfStep> steps,
      Optional<String> defaultMetric,
      Layout layout) {
    this.spec = new DisplaySpec(metrics, steps, defaultMetric, layout);
  }

  /** A ranking by score, or without one by latency. */
  public static Display defaults() {
    return new Display(List.of(), List.of(), Optional.empty(), Layout.RANKING);
  }

  /** Returns this display with one more metric. */
  public Display metric(MetricDisplay metric) {
    return new Display(
        plus(spec.metrics(), metric.spec), spec.steps(), spec.defaultMetric(), spec.layout());
  }

  /** Returns this display with one more step, and its name for people. */
  public Display step(String name, String label) {
    DisplaySpec.OfStep step =
        new DisplaySpec.OfStep(requireNonNull(name, "name"), requireNonNull(label, "label"));
    return new Display(
        spec.metrics(), plus(spec.steps(), step), spec.defaultMetric(), spec.layout());
  }

  /** Returns this display with its overview led by the median of this metric. */
  public Display defaultMetric(String key) {
    return new Display(spec.metrics(), spec.steps(), Optional.of(key), spec.layout());
  }

  /** Returns this display with another layout for its overview. */
  public Display layout(Layout layout) {
    return new Display(
        spec.metrics(), spec.steps(), spec.defaultMetric(), requireNonNull(layout, "layout"));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
