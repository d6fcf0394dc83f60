package io.github.benchsuite.internal.jmhjson;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Timing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Converts one file's results to the rows that a run here would have had. */
final class JmhRows {
  /** Some versions lead a profiler's name with a dot, and put one before a percentile. */
  private static final Pattern LEADING_DOT = Pattern.compile("^·");

  private static final Pattern PERCENTILE = Pattern.compile("(.*[·:])?p[01]\\.\\d+");

  private final Secrets secrets;
  private long samples;

  JmhRows(Secrets secrets) {
    this.secrets = secrets;
  }

  boolean droppedSamples() {
    return samples > JmhResult.MAX_SAMPLES;
  }

  Row row(JmhResult result, RowName name, List<Row.Coordinate> points, String runId) {
    int threads = Math.max(1, requireNonNullElse(result.threads(), 1));
    JmhResult.Metric primary = result.primaryMetric();
    Optional<Timing> timing =
        JmhTimes.of(primary, threads).flatMap(JmhTimes::timing).map(this::withinLimit);
    List<String> jvmArgs = secrets.redact(requireNonNullElse(result.jvmArgs(), List.of()));
    Map<String, Double> metrics = metrics(result, points);
    return Row.named(name, points, runId)
        .kind(Row.Kind.JMH)
        .status(timing.isPresent() ? Row.Status.OK : Row.Status.FAILED)
        .error(
            timing.isPresent()
                ? null
                : "has the score "
                    + primary.score().value
                    + " "
                    + primary.scoreUnit()
                    + ", which gives no time for an operation.")
        .warnings(
            Objects.equals(result.forks(), 0)
                ? List.of(
                    "JMH ran it with no fork, so other benchmarks shared its JVM and shaped its code.")
                : List.of())
        .metrics(metrics)
        .directions(
            metrics.containsKey(Row.ALLOCATION)
                ? Map.of(Row.ALLOCATION, Row.Direction.LOWER)
                : null)
        .jvmArgs(jvmArgs.isEmpty() ? null : jvmArgs)
        .threads(threads > 1 ? threads : null)
        .singleShot(result.mode().equals("ss") ? true : null)
        .jmh(new Row.Jmh(result.benchmark(), result.mode(), result.jmhVersion()))
        .timing(timing.orElse(null))
        .build();
  }

  private Timing withinLimit(Timing timing) {
    samples += timing.sampleCount();
    return droppedSamples() ? timing.withoutSamples() : timing;
  }

  private static Map<String, Double> metrics(JmhResult result, List<Row.Coordinate> points) {
    Map<String, Double> metrics = new LinkedHashMap<>();
    for (Row.Coordinate point : points) {
      if (point.value() != null) {
        metrics.put(point.axis(), point.value());
      }
    }
    requireNonNullElse(result.secondaryMetrics(), Map.<String, JmhResult.Metric>of())
        .forEach(
            (key, metric) -> {
              String name = LEADING_DOT.matcher(key).replaceFirst("");
              if (Double.isFinite(metric.score().value) && !PERCENTILE.matcher(name).matches()) {
                metrics.putIfAbsent(
                    name.equals(JmhResult.ALLOCATION) ? Row.ALLOCATION : name,
                    metric.score().value);
              }
            });
    return metrics;
  }
}
