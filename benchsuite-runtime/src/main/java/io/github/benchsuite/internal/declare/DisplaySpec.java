package io.github.benchsuite.internal.declare;

import io.github.benchsuite.Display;
import java.util.List;
import java.util.Optional;

/** How a task benchmark is to be shown. Results files hold it as it is. */
public record DisplaySpec(
    List<OfMetric> metrics,
    List<OfStep> steps,
    Optional<String> defaultMetric,
    Display.Layout layout) {
  public static final DisplaySpec DEFAULT =
      new DisplaySpec(List.of(), List.of(), Optional.empty(), Display.Layout.RANKING);

  /** What was said of one metric. */
  public record OfMetric(
      String key,
      Optional<String> label,
      Optional<String> unit,
      Optional<Integer> decimals,
      Optional<Boolean> higherIsBetter) {}

  /** What was said of one step. */
  public record OfStep(String name, String label) {}

  public Optional<OfMetric> metric(String key) {
    return metrics.stream().filter(metric -> metric.key().equals(key)).findFirst();
  }
}
