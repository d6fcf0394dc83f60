package io.github.benchsuite.internal.results;

import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What measuring one point gave, before it is named as a row.
 *
 * @param failure why the row is not ok, although it may have numbers
 */
public record Measurement(
    Optional<Timing> timing,
    List<Reply.Metric> metrics,
    List<String> warnings,
    Way way,
    Optional<TaskResult> task,
    Optional<Failure> failure) {
  public static final Measurement NOTHING =
      new Measurement(Optional.empty(), List.of(), List.of(), Way.ALONE);

  /** How the numbers came about. */
  public enum Way {
    ALONE,
    /** In a paired comparison, whose times are only good for ratios. */
    PAIRED,
    /** In the one short run of a row that a change does not reach. */
    UNTOUCHED
  }

  /** A status other than ok, and a sentence that continues the row's name. */
  public record Failure(Row.Status status, String cause) {}

  /** Numbers alone. */
  public Measurement(
      Optional<Timing> timing, List<Reply.Metric> metrics, List<String> warnings, Way way) {
    this(timing, metrics, warnings, way, Optional.empty(), Optional.empty());
  }

  public Measurement after(Failure what) {
    return new Measurement(timing, metrics, warnings, way, task, Optional.of(what));
  }

  public Measurement asUntouched() {
    return new Measurement(timing, metrics, warnings, Way.UNTOUCHED, task, failure);
  }

  /** Timed calls, and the bytes that they allocated together. */
  public static Measurement timed(
      Timing timing, Optional<Long> allocatedBytes, List<String> warnings) {
    List<Reply.Metric> allocation =
        allocatedBytes.stream()
            .map(
                bytes ->
                    new Reply.Metric(
                        Row.ALLOCATION,
                        rounded((double) bytes / timing.calls()),
                        Optional.of(false)))
            .toList();
    return new Measurement(Optional.of(timing), allocation, warnings, Way.ALONE);
  }

  /** The JVMs of one side of a paired comparison, taken together. A metric is their mean. */
  public static Measurement pooled(List<Measurement> forks) {
    List<Timing> timings = forks.stream().flatMap(fork -> fork.timing.stream()).toList();
    Map<String, List<Reply.Metric>> byName =
        forks.stream()
            .flatMap(fork -> fork.metrics.stream())
            .collect(groupingBy(Reply.Metric::name, LinkedHashMap::new, Collectors.toList()));
    List<Reply.Metric> metrics = new ArrayList<>();
    byName.forEach(
        (name, all) -> {
          double mean = all.stream().mapToDouble(Reply.Metric::value).average().orElseThrow();
          metrics.add(
              new Reply.Metric(
                  name,
                  !timings.isEmpty() && name.equals(Row.ALLOCATION) ? rounded(mean) : mean,
                  all.get(0).higherIsBetter()));
        });
    return new Measurement(
        timings.isEmpty() ? Optional.empty() : Optional.of(Timing.pooled(timings)),
        metrics,
        forks.stream().flatMap(fork -> fork.warnings.stream()).distinct().toList(),
        Way.PAIRED);
  }

  /** So that a few stray objects in a billion calls still read as 0. */
  private static double rounded(double bytesPerOperation) {
    return Math.rint(1000 * bytesPerOperation) / 1000;
  }

  public Measurement withWarnings(List<String> more) {
    return new Measurement(
        timing,
        metrics,
        Stream.concat(warnings.stream(), more.stream()).toList(),
        way,
        task,
        failure);
  }

  /** The metrics that a comparison judges, with the way in which each improves. */
  public Map<String, Row.Direction> judged() {
    return Row.judged(timing.isPresent(), directions());
  }

  /** The value of each metric. */
  public Map<String, Double> values() {
    Map<String, Double> values = new LinkedHashMap<>();
    metrics.forEach(metric -> values.put(metric.name(), metric.value()));
    return values;
  }

  /** The way in which each metric improves, for those that have one. */
  public Map<String, Row.Direction> directions() {
    Map<String, Row.Direction> directions = new LinkedHashMap<>();
    for (Reply.Metric metric : metrics) {
      metric
          .higherIsBetter()
          .ifPresent(
              higher ->
                  directions.put(
                      metric.name(), higher ? Row.Direction.HIGHER : Row.Direction.LOWER));
    }
    return directions;
  }

  /** A metric, or the mean time. */
  public Optional<Double> value(String metric) {
    return timing
        .filter(timed -> metric.equals(Comparison.MEAN_TIME))
        .map(Timing::meanTimeNs)
        .or(
            () ->
                metrics.stream()
                    .filter(each -> each.name().equals(metric))
                    .findFirst()
                    .map(Reply.Metric::value));
  }
}
