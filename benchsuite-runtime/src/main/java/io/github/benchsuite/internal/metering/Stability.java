package io.github.benchsuite.internal.metering;

import io.github.benchsuite.PerfContract;
import java.util.List;

/** The contract's rule for the end of a warm-up. */
public final class Stability {
  private static final int BATCHES = (int) PerfContract.STABLE_BATCHES.value();

  private Stability() {}

  /** Takes the time of each batch's fastest pass, and how long the warm-up has lasted. */
  public static boolean isReached(List<Long> batches, long elapsedNanos) {
    if (!canBeJudged(batches) || elapsedNanos < nanos(PerfContract.MIN_WARMUP_MS)) {
      return false;
    }
    List<Long> latest = batches.subList(batches.size() - BATCHES, batches.size());
    long median = latest.stream().sorted().toList().get(BATCHES / 2);
    double slack = median * PerfContract.STABLE_WITHIN_PERCENT.value() / 100;
    return latest.stream().allMatch(batch -> Math.abs(batch - median) <= slack);
  }

  /** A slow function gets its three batches, however long they take. */
  static boolean isOverdue(List<Long> batches, long elapsedNanos) {
    return canBeJudged(batches) && elapsedNanos >= nanos(PerfContract.MAX_WARMUP_MS);
  }

  /** A term that is stated in milliseconds. */
  public static long nanos(PerfContract millis) {
    return (long) (millis.value() * 1e6);
  }

  private static boolean canBeJudged(List<Long> batches) {
    return batches.size() >= BATCHES;
  }
}
