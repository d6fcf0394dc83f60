package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Duration;

/**
 * How much measuring a point gets.
 *
 * @param mostForks the forks of a point for as long as they disagree
 * @param coldForks the forks of a single-shot point, each of which yields only one sample
 * @param minWarmUp warm-up in each fork before the times may count as settled
 * @param usualWarmUp the same, after which sampling starts unless the JIT is still at work
 * @param maxWarmUp the same, after which sampling starts in any case
 * @param minSamples over all forks
 * @param minRuntime timed work over all forks
 * @param patience how long one fork goes on sampling to reach its share of {@code minSamples}
 */
public record Budget(
    int forks,
    int mostForks,
    int coldForks,
    Duration minWarmUp,
    Duration usualWarmUp,
    Duration maxWarmUp,
    int minSamples,
    Duration minRuntime,
    Duration patience) {

  /** Long enough that reading the clock is under a ten-thousandth of it. */
  private static final Duration SHORTEST_BATCH = Duration.ofMillis(1);

  /** Batches are sized for this many samples, which p99 needs to mean something. */
  private static final int PREFERRED_SAMPLES = 100;

  public static Budget of(Settings.Sampling sampling) {
    Budget preset = preset(sampling.effort());
    if (sampling.effort() == Effort.SMOKE) {
      return preset;
    }
    return new Budget(
        sampling.forks().orElse(preset.forks),
        sampling.forks().orElse(preset.mostForks),
        sampling.forks().orElse(preset.coldForks),
        preset.minWarmUp,
        preset.usualWarmUp,
        preset.maxWarmUp,
        sampling.minSamples().orElse(preset.minSamples),
        sampling.minRuntime().orElse(preset.minRuntime),
        // Someone who asks for a number of samples will wait for them, up to the timeout.
        sampling.minSamples().isPresent() ? Duration.ofDays(365) : preset.patience);
  }

  private static Budget preset(Effort effort) {
    return switch (effort) {
      case SMOKE -> new Budget(1, 1, 1, millis(0), millis(0), millis(0), 1, millis(0), millis(0));
      case QUICK ->
          new Budget(
              1, 1, 3, millis(300), millis(750), millis(3_000), 10, millis(250), millis(2_000));
      case NORMAL ->
          new Budget(
              3, 6, 10, millis(400), millis(850), millis(10_000), 20, millis(1_000), millis(4_000));
      case THOROUGH ->
          new Budget(
              6,
              12,
              30,
              millis(2_000),
              millis(10_000),
              millis(60_000),
              100,
              millis(12_000),
              millis(60_000));
    };
  }

  private static Duration millis(long millis) {
    return Duration.ofMillis(millis);
  }

  /** Whether a steady point needs another fork, after those that gave a timing. */
  public boolean needsAnotherFork(Timing soFar) {
    int done = soFar.samples().size();
    return done < forks || (done < mostForks && RowWarnings.disagreement(soFar).isPresent());
  }

  public int samplesPerFork() {
    return (minSamples + forks - 1) / forks;
  }

  public long runtimeNanosPerFork() {
    return (minRuntime.toNanos() + forks - 1) / forks;
  }

  public long batchNanos() {
    return Math.max(
        SHORTEST_BATCH.toNanos(), minRuntime.toNanos() / Math.max(minSamples, PREFERRED_SAMPLES));
  }

  /** A first guess at one point's duration, until some have been measured. */
  public Duration guessPerPoint() {
    return minWarmUp
        .plus(usualWarmUp)
        .dividedBy(2)
        .plusMillis(300)
        .multipliedBy(forks)
        .plus(minRuntime);
  }
}
