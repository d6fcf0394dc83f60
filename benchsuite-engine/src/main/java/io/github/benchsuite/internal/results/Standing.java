package io.github.benchsuite.internal.results;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How some tasks did.
 *
 * @param passed those that succeeded and had all the data that the scoring requires
 * @param compositeScore absent without a scoring
 * @param metrics those of which the tasks that passed had samples
 */
public record Standing(
    int tasks,
    int passed,
    double successRate,
    @Nullable Double compositeScore,
    List<Spread> metrics) {
  /** The key under which each task's own latency is a metric. */
  public static final String LATENCY = "latencyMs";

  /**
   * The samples of one metric.
   *
   * @param count before any were trimmed
   * @param trim for a scored metric, the share that was dropped from each end
   * @param values for a scored metric, all its samples, from which the score can be made again
   */
  public record Spread(
      String key,
      int count,
      double median,
      double p95,
      double p99,
      @Nullable Double trim,
      @Nullable List<Double> values) {}

  public Optional<Spread> metric(String key) {
    return metrics.stream().filter(metric -> metric.key().equals(key)).findFirst();
  }
}
