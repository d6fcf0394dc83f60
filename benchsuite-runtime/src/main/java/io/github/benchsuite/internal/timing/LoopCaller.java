package io.github.benchsuite.internal.timing;

import io.github.benchsuite.internal.wire.ForkCommand;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Has the current thread run a loop for each short turn. */
final class LoopCaller implements ShortTurns.Caller {
  private final LongSupplier ownClock = OwnClock.ofCurrentThread();
  private final Optional<Integer> systemThreadId = ThreadMeters.systemThreadId();
  private final Loop loop;
  private final int threads;

  LoopCaller(Loop loop, int threads) {
    this.loop = loop;
    this.threads = threads;
  }

  @Override
  public ShortTurns.Calls call(ForkCommand.TakeShortTurn turn) throws Exception {
    long start = ownClock.getAsLong();
    Batch batch = loop.run(turn.loops(), ownClock);
    long busyNanos = ownClock.getAsLong() - start;
    return new ShortTurns.Calls(
        threads * turn.loops(),
        threads * batch.nanos(),
        Math.max(batch.nanos(), busyNanos),
        batch.cpuNanos(),
        ThreadMeters.ifCounted(batch.allocatedBytes()));
  }

  @Override
  public Optional<Integer> systemThreadId() {
    return systemThreadId;
  }
}
