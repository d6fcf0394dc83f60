package io.github.benchsuite;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.ScoringSpec;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one measured value counts towards a score from 0 to 100. Instances are immutable. */
public final class Metric {
  private static final double DEFAULT_TRIM = 0.05;

  /** Finds a metric's value in a task that passed. */
  @FunctionalInterface
  public interface Extractor {
    /** Returns a number, an array or collection of numbers, or null if the task has none. */
    @Nullable Object extract(TaskRecord task) throws Exception;
  }

  final ScoringSpec.Scored spec;
  final Optional<Extractor> extractor;

  private Metric(ScoringSpec.Scored spec, Optional<Extractor> extractor) {
    this.spec = spec;
    this.extractor = extractor;
  }

  /** Scores 100 at zero and 0 at the ceiling. The key {@code latencyMs} is the task's latency. */
  public static Metric lowerIsBetter(String key, String unit, double ceiling) {
    return of(key, unit, false, 0, ceiling);
  }

  /** Scores 0 at the floor and 100 at the ceiling. */
  public static Metric higherIsBetter(String key, String unit, double floor, double ceiling) {
    return of(key, unit, true, floor, ceiling);
  }

  private static Metric of(String key, String unit, boolean higher, double floor, double ceiling) {
    return new Metric(
        new ScoringSpec.Scored(
            requireNonNull(key, "key"),
            requireNonNull(unit, "unit"),
            higher,
            floor,
            ceiling,
            new ScoringSpec.Weights(1, 0, 0),
            DEFAULT_TRIM),
        Optional.empty());
  }

  /** Returns this metric with weights other than 1, 0 and 0. Those of all metrics must sum to 1. */
  public Metric weights(double median, double p95, double p99) {
    return new Metric(spec.with(new ScoringSpec.Weights(median, p95, p99), spec.trim()), extractor);
  }

  /** Returns this metric with a share other than 0.05 of its samples dropped from each end. */
  public Metric trim(double share) {
    return new Metric(spec.with(spec.weights(), share), extractor);
  }

  /** Returns this metric with its samples taken from a function, and not from under its key. */
  public Metric valueFrom(Extractor function) {
    return new Metric(spec, Optional.of(function));
  }
}
