package io.github.benchsuite.internal.jmhjson;

import io.github.benchsuite.internal.results.Timing;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns JMH's scores into the time of one operation on one thread. */
final class JmhTimes {
  private final JmhResult.Metric metric;
  private final double unitNanos;
  private final boolean throughput;
  private final int threads;

  private JmhTimes(JmhResult.Metric metric, double unitNanos, boolean throughput, int threads) {
    this.metric = metric;
    this.unitNanos = unitNanos;
    this.throughput = throughput;
    this.threads = threads;
  }

  /**
   * Reads a metric as times, or returns empty if its unit is neither a time nor operations in a
   * time.
   */
  static Optional<JmhTimes> of(JmhResult.Metric metric, int threads) {
    String unit = metric.scoreUnit().strip().toLowerCase(Locale.ROOT);
    boolean throughput = unit.startsWith("ops/");
    return timeUnit(throughput ? unit.substring("ops/".length()) : unit.replaceFirst("/op$", ""))
        .map(time -> new JmhTimes(metric, (double) time.toNanos(1), throughput, threads));
  }

  /** The first versions of JMH wrote {@code msec}, and for a single shot {@code msecs}. */
  private static Optional<TimeUnit> timeUnit(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "ns", "nsec", "nsecs" -> TimeUnit.NANOSECONDS;
          case "us", "µs", "usec", "usecs" -> TimeUnit.MICROSECONDS;
          case "ms", "msec", "msecs" -> TimeUnit.MILLISECONDS;
          case "s", "sec", "secs" -> TimeUnit.SECONDS;
          case "min", "m", "mins" -> TimeUnit.MINUTES;
          case "hr", "h", "hour", "hours" -> TimeUnit.HOURS;
          case "day", "d", "days" -> TimeUnit.DAYS;
          default -> null;
        });
  }

  /** Returns the times, or empty if the score is no time, as when nothing was measured. */
  Optional<Timing> timing() {
    return nanos(metric.score()).map(this::around);
  }

  private Timing around(double mean) {
    List<List<Double>> samples = samples();
    if (!samples.isEmpty() && metric.rawDataHistogram() == null) {
      return Timing.ofUncounted(mean, samples);
    }
    // JMH's percentiles are then those of single calls, or all that is left of the iterations.
    // Those of a throughput run the other way, and have no 5th or 1st to give the slow end.
    return new Timing(
        mean,
        percentile(throughput ? 100 : 0),
        percentile(throughput ? 0 : 100),
        percentile(50),
        throughput ? null : percentile(95),
        throughput ? null : percentile(99),
        null,
        null,
        null,
        samples.isEmpty() ? null : Timing.ofUncounted(mean, samples).intervalNs(),
        samples);
  }

  private List<List<Double>> samples() {
    Stream<Stream<JmhResult.Figure>> forks =
        metric.rawDataHistogram() != null
            ? present(metric.rawDataHistogram())
                .map(fork -> present(fork).map(JmhResult.Histogram::mean))
            : present(metric.rawData()).map(JmhTimes::present);
    return forks
        .map(fork -> fork.flatMap(score -> nanos(score).stream()).toList())
        .filter(fork -> !fork.isEmpty())
        .toList();
  }

  private @Nullable Double percentile(int percent) {
    return Optional.ofNullable(metric.scorePercentiles())
        .map(all -> all.get(percent + ".0"))
        .flatMap(this::nanos)
        .orElse(null);
  }

  /** A throughput is the sum over all threads. */
  private Optional<Double> nanos(JmhResult.Figure score) {
    double nanos = throughput ? threads * unitNanos / score.value : unitNanos * score.value;
    return Optional.of(nanos).filter(time -> time > 0 && Double.isFinite(time));
  }

  private static <T> Stream<T> present(@Nullable List<T> list) {
    return list == null ? Stream.empty() : list.stream().filter(Objects::nonNull);
  }
}
