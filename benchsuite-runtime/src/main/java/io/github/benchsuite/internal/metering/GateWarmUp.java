package io.github.benchsuite.internal.metering;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import java.util.ArrayList;
import java.util.List;

/**
 * What warming a function up showed.
 *
 * @param fastest the best that a base pass did
 */
record GateWarmUp(Cost fastest, boolean stable) {

  /** A batch is judged by its fastest base pass, since a measurement too keeps its best time. */
  static GateWarmUp of(Timer timer) throws GateFailure {
    long start = timer.nanoTime();
    long scaledNanos = 0;
    List<Long> batches = new ArrayList<>();
    Cost fastest = Cost.UNKNOWN;
    while (true) {
      Cost best = Cost.UNKNOWN;
      long batchEnd = timer.nanoTime() + Stability.nanos(PerfContract.WARMUP_BATCH_MS);
      do {
        best = best.least(timer.base());
        long now = timer.nanoTime();
        // The JIT should see the scaled inputs too, but a quadratic must not use up the budget.
        if (2 * scaledNanos <= now - start) {
          for (GateAxis axis : GateAxis.values()) {
            timer.scaled(axis);
          }
          scaledNanos += timer.nanoTime() - now;
        }
      } while (timer.nanoTime() < batchEnd);
      batches.add(best.ownNanos());
      fastest = fastest.least(best);

      long elapsed = timer.nanoTime() - start;
      boolean stable = Stability.isReached(batches, elapsed);
      if (stable || Stability.isOverdue(batches, elapsed)) {
        return new GateWarmUp(fastest, stable);
      }
    }
  }
}
