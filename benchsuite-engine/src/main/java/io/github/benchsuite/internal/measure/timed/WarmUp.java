package io.github.benchsuite.internal.measure.timed;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.WarmUpTrend;
import io.github.benchsuite.internal.wire.Reply;
import java.util.Optional;

/**
 * Runs an operation until it is warm, or its timeout is near.
 *
 * @param wallNanosPerCall what a call takes by now, with the building of its input
 * @param slowCall the last turn, if it was one call that took too long to waste on warming up
 */
record WarmUp(WarmUpTrend trend, double wallNanosPerCall, Optional<Reply.Turn> slowCall) {
  /** Short batches let the JIT see the loop end, and give a turn a median that ignores stalls. */
  private static final double BATCH_NANOS = 2e6;

  private static final double TURN_NANOS = 20e6;

  /** One lucky reading must not lead to a batch that takes far too long. */
  private static final int MAX_GROWTH = 10;

  static WarmUp of(BatchTimer fork, Budget budget) throws ForkFailure {
    // The first call loads classes and may take any time, so it is not charged to the budget.
    Reply.Turn turn = fork.takeTurn(1, 1);
    double perCall = turn.wallNanos();
    WarmUpTrend trend = new WarmUpTrend(budget);
    if (!fork.hasTimeFor(perCall)) {
      return new WarmUp(trend, perCall, Optional.of(turn));
    }
    long affordable = fork.nanosLeft() / 2;
    long elapsed = 0;
    long loops = 1;
    int batches = 1;
    while (true) {
      turn = fork.takeTurn(batches, loops);
      elapsed += turn.wallNanos();
      perCall = Math.max(1, turn.wallNanos()) / (double) (batches * loops);
      if (turn.wallNanos() >= TURN_NANOS / 4) {
        trend.add(turn, loops);
      }
      if (trend.isOver(elapsed) || elapsed >= affordable || !fork.hasTimeFor(2 * perCall)) {
        boolean slow =
            batches * loops == 1
                && (perCall >= Math.min(affordable, budget.usualWarmUp().toNanos())
                    || !fork.hasTimeFor(perCall));
        return new WarmUp(trend, perCall, slow ? Optional.of(turn) : Optional.empty());
      }
      loops = Math.max(1, Math.min(MAX_GROWTH * loops, (long) (BATCH_NANOS / perCall)));
      batches =
          (int) Math.max(1, Math.min(TURN_NANOS / BATCH_NANOS, TURN_NANOS / (loops * perCall)));
    }
  }
}
