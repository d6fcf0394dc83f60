package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.stats.Statistics;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The times of a row. A sample is one batch's time divided by its operations, so the extremes and
 * the percentiles are those of batches, not of single calls. Only an imported row lacks any of
 * them, or the counts.
 *
 * @param iterations operations over all samples
 * @param intervalNs the two ends of a 95% interval for the mean; absent with one fork
 * @param samples by fork, in the order they were taken
 */
@RecordBuilder
public record Timing(
    double meanTimeNs,
    @Nullable Double minTimeNs,
    @Nullable Double maxTimeNs,
    @Nullable Double p50TimeNs,
    @Nullable Double p95TimeNs,
    @Nullable Double p99TimeNs,
    @Nullable Long totalTimeNs,
    @Nullable Long iterations,
    @Nullable Long loopsPerSample,
    @Nullable List<Double> intervalNs,
    List<List<Double>> samples) {

  /**
   * Summarizes batches of equal size.
   *
   * @param batchNanosByFork each batch's time, added up over its threads
   * @param operationsPerBatch each batch's calls, added up over its threads
   */
  public static Timing of(List<List<Long>> batchNanosByFork, long operationsPerBatch) {
    List<List<Double>> samples =
        batchNanosByFork.stream()
            .map(fork -> fork.stream().map(nanos -> (double) nanos / operationsPerBatch).toList())
            .toList();
    long total = batchNanosByFork.stream().flatMap(List::stream).mapToLong(nanos -> nanos).sum();
    long batches = samples.stream().mapToInt(List::size).sum();
    return ofSamples(samples, total, batches * operationsPerBatch);
  }

  /** Summarizes samples whose batches may differ in size. {@code loopsPerSample} is their mean. */
  public static Timing ofSamples(List<List<Double>> samples, long totalNanos, long iterations) {
    long batches = samples.stream().mapToInt(List::size).sum();
    return summary(
        (double) totalNanos / iterations, samples, totalNanos, iterations, iterations / batches);
  }

  /** Summarizes samples whose calls nobody counted. */
  public static Timing ofUncounted(double meanNanos, List<List<Double>> samples) {
    return summary(meanNanos, samples, null, null, null);
  }

  private static Timing summary(
      double mean,
      List<List<Double>> samples,
      @Nullable Long totalNanos,
      @Nullable Long iterations,
      @Nullable Long loops) {
    List<Double> all = samples.stream().flatMap(List::stream).toList();
    return new Timing(
        mean,
        Collections.min(all),
        Collections.max(all),
        Statistics.percentile(all, 50),
        Statistics.percentile(all, 95),
        Statistics.percentile(all, 99),
        totalNanos,
        iterations,
        loops,
        interval(mean, samples),
        samples);
  }

  /** The forks of several timings, as one. */
  public static Timing pooled(List<Timing> timings) {
    return ofSamples(
        timings.stream().flatMap(timing -> timing.samples.stream()).toList(),
        timings.stream().mapToLong(Timing::nanos).sum(),
        timings.stream().mapToLong(Timing::calls).sum());
  }

  /** Samples of one JVM share its luck with the JIT, so only whole forks are independent. */
  private static @Nullable List<Double> interval(double mean, List<List<Double>> samples) {
    if (samples.size() < 2) {
      return null;
    }
    double margin =
        Statistics.marginOfMean(
            samples.stream()
                .map(fork -> fork.stream().mapToDouble(time -> time).average().orElseThrow())
                .toList());
    return List.of(Math.max(0, mean - margin), mean + margin);
  }

  public Timing withoutSamples() {
    return TimingBuilder.builder(this).samples(List.of()).build();
  }

  /** The number of samples over all forks. */
  public int sampleCount() {
    return samples.stream().mapToInt(List::size).sum();
  }

  /** The iterations of what was measured here. */
  public long calls() {
    return requireNonNull(iterations);
  }

  /** The total time of what was measured here. */
  public long nanos() {
    return requireNonNull(totalTimeNs);
  }

  /** The fastest sample of what was measured here. */
  public double fastestNanos() {
    return requireNonNull(minTimeNs);
  }
}
