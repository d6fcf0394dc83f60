package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Duration;

/**
 * How much measuring a point gets.
 *
 * @param coldForks the forks of a single-shot point, each of which yields only one sample
 * @param minWarmUp warm-up in each fork before the times may count as settled
 * @param maxWarmUp warm-up in each fork after which sampling starts, settled or not
 * @param minSamples over all forks
 * @param minRuntime timed work over all forks
 * @param patience how long one fork goes on sampling to reach its share of {@code minSamples}
 */
public record Budget(
    int forks,
    int coldForks,
    Duration minWarmUp,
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
        sampling.forks().orElse(preset.coldForks),
        preset.minWarmUp,
        preset.maxWarmUp,
        sampling.minSamples().orElse(preset.minSamples),
        sampling.minRuntime().orElse(preset.minRuntime),
        // Someone who asks for a number of samples will wait for them, up to the timeout.
        sampling.minSamples().isPresent() ? Duration.ofDays(365) : preset.patience);
  }

  private static Budget preset(Effort effort) {
    return switch (effort) {
      case SMOKE -> new Budget(1, 1, millis(0), millis(0), 1, millis(0), millis(0));
      case QUICK -> new Budget(1, 3, millis(300), millis(750), 10, millis(250), millis(2_000));
      case NORMAL -> new Budget(3, 10, millis(400), millis(850), 20, millis(1_000), millis(4_000));
      case THOROUGH ->
          new Budget(6, 30, millis(2_000), millis(10_000), 100, millis(12_000), millis(60_000));
    };
  }

  private static Duration millis(long millis) {
    return Duration.ofMillis(millis);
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
        .plus(maxWarmUp)
        .dividedBy(2)
        .plusMillis(300)
        .multipliedBy(forks)
        .plus(minRuntime);
  }
}
