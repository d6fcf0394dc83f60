package io.github.benchsuite.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One benchmark at one point.
 *
 * @param metrics numbers by name: the axis value, bytes per operation, and a bencher's own
 * @param directions which way is better, for the metrics that have a way
 * @param jvmArgs arguments that the benchmark's code added to those of the run
 */
public record Row(
    String benchmarkId,
    String runId,
    String suite,
    String name,
    String baseName,
    List<Coordinate> points,
    Kind kind,
    Status status,
    @Nullable String error,
    List<String> warnings,
    Map<String, Double> metrics,
    @Nullable Map<String, Direction> directions,
    @Nullable List<String> jvmArgs,
    @Nullable Integer threads,
    @Nullable Boolean singleShot,
    @JsonUnwrapped @Nullable Timing timing) {

  /** The metric for what one call allocates. */
  public static final String ALLOCATION = "alloc_bytes_per_op";

  public Row {
    // Jackson makes an unwrapped record even when the JSON has none of its fields.
    timing = timing == null || timing.iterations() == 0 ? null : timing;
  }

  /** Where a row lies on an axis. A labelled point has no value. */
  public record Coordinate(
      String axis, String unit, @Nullable Double value, String label, boolean logScale) {}

  /** What made the numbers. */
  public enum Kind {
    TIMED,
    BENCHER
  }

  /** How the point ended. */
  public enum Status {
    OK,
    FAILED,
    TIMEOUT
  }

  /** Which way a metric improves. */
  public enum Direction {
    HIGHER,
    LOWER
  }
}
