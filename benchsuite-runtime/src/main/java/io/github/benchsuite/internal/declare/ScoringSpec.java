package io.github.benchsuite.internal.declare;

import io.github.benchsuite.internal.task.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How tasks are scored. Results files hold it as it is. */
public record ScoringSpec(
    List<Scored> metrics, Map<String, Value> requireData, Optional<String> groupBy) {
  /**
   * A metric that counts.
   *
   * @param trim the share of the samples that is dropped from each end
   */
  public record Scored(
      String key,
      String unit,
      boolean higherIsBetter,
      double floor,
      double ceiling,
      Weights weights,
      double trim) {
    public Scored with(Weights newWeights, double newTrim) {
      return new Scored(key, unit, higherIsBetter, floor, ceiling, newWeights, newTrim);
    }
  }

  /** What the score of each statistic is multiplied by. */
  public record Weights(double median, double p95, double p99) {}

  public Optional<Scored> metric(String key) {
    return metrics.stream().filter(metric -> metric.key().equals(key)).findFirst();
  }
}
