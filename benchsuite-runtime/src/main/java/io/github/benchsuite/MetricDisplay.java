package io.github.benchsuite;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.DisplaySpec;
import java.util.Optional;

/**
 * How one metric is shown. What is left unsaid comes from its scoring, or else from its key.
 * Instances are immutable.
 */
public final class MetricDisplay {
  final DisplaySpec.OfMetric spec;

  private MetricDisplay(
      String key,
      Optional<String> label,
      Optional<String> unit,
      Optional<Integer> decimals,
      Optional<Boolean> higherIsBetter) {
    this.spec = new DisplaySpec.OfMetric(key, label, unit, decimals, higherIsBetter);
  }

  /** For the metric with this key. */
  public static MetricDisplay of(String key) {
    return new MetricDisplay(
        requireNonNull(key, "key"),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  /** Returns this display with a name for people. */
  public MetricDisplay label(String label) {
    return new MetricDisplay(
        spec.key(), Optional.of(label), spec.unit(), spec.decimals(), spec.higherIsBetter());
  }

  /** Returns this display with a unit, which must agree with that of the scoring. */
  public MetricDisplay unit(String unit) {
    return new MetricDisplay(
        spec.key(), spec.label(), Optional.of(unit), spec.decimals(), spec.higherIsBetter());
  }

  /** Returns this display with so many decimals, in place of four significant digits. */
  public MetricDisplay decimals(int decimals) {
    return new MetricDisplay(
        spec.key(), spec.label(), spec.unit(), Optional.of(decimals), spec.higherIsBetter());
  }

  /** Returns this display with the highest value ranked first. */
  public MetricDisplay higherIsBetter() {
    return directed(true);
  }

  /** Returns this display with the lowest value ranked first. */
  public MetricDisplay lowerIsBetter() {
    return directed(false);
  }

  private MetricDisplay directed(boolean higher) {
    return new MetricDisplay(
        spec.key(), spec.label(), spec.unit(), spec.decimals(), Optional.of(higher));
  }
}
