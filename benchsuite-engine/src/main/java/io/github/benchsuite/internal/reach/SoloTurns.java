package io.github.benchsuite.internal.reach;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.pair.TurnSize;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.List;

/** Has one fork take turns as it would in a pair, so that its code meets the same calls. */
final class SoloTurns {
  /** A brief run works for this long after its first call. */
  private static final Duration BRIEF = Duration.ofMillis(20);

  /** With less time than this to spare, a fork's fixture might not get closed. */
  private static final Duration TIME_TO_CLOSE = Duration.ofMillis(100);

  private final Fork fork;
  private ForkCommand.TakeShortTurn size = TurnSize.FIRST;
  private Reply.ShortTurn last;
  private long busyNanos;
  private int turns;

  /** Makes a prepared fork run briefly. A first call that is slow is the only one. */
  SoloTurns(Fork fork) throws ForkFailure {
    this.fork = fork;
    this.last = fork.ask(size, Reply.ShortTurn.class);
    if (last.busyNanos() < 5 * BRIEF.toNanos()) {
      workUntil(BRIEF);
    }
  }

  /** Takes turns until they add up to so much time. Returns false if the timeout is too near. */
  boolean workUntil(Duration total) throws ForkFailure {
    while (busyNanos < total.toNanos()) {
      if (fork.timeLeft().compareTo(TIME_TO_CLOSE.plusNanos(2 * last.busyNanos())) < 0) {
        return false;
      }
      size = TurnSize.after(size, (double) last.busyNanos());
      last = fork.ask(size, Reply.ShortTurn.class);
      busyNanos += last.busyNanos();
      turns++;
    }
    return true;
  }

  /** The time of the turns after the first, which loads classes. */
  Duration worked() {
    return Duration.ofNanos(busyNanos);
  }

  int count() {
    return turns;
  }

  /** The latest turn, which is the warmest. */
  Measurement measurement() {
    return Measurement.timed(
        Timing.ofSamples(
            List.of(List.of((double) last.nanos() / last.calls())), last.nanos(), last.calls()),
        last.allocatedBytes(),
        List.of());
  }
}
