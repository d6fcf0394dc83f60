package io.github.benchsuite.internal.measure.timed;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;

/**
 * Something that times batches on request and has only so much time for it: in practice, a fork.
 */
interface BatchTimer {
  Reply.Turn takeTurn(int batches, long loops) throws ForkFailure;

  /** The time that is left before the timeout. */
  long nanosLeft();

  /** Whether work that took this long last time can be risked again, and the fixture closed. */
  default boolean hasTimeFor(double nanos) {
    return nanosLeft() > 1.5 * nanos + 100e6;
  }

  static BatchTimer of(Fork fork) {
    return new BatchTimer() {
      @Override
      public Reply.Turn takeTurn(int batches, long loops) throws ForkFailure {
        return fork.ask(new ForkCommand.TakeTurn(batches, loops), Reply.Turn.class);
      }

      @Override
      public long nanosLeft() {
        return fork.timeLeft().toNanos();
      }
    };
  }
}
