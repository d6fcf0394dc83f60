package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.wire.Reply;
import java.util.Optional;

/**
 * The calls that a fork made while it was profiled, their time, and the bytes if those are known.
 */
public record ProfiledWork(long calls, long nanos, Optional<Long> bytes) {
  public static ProfiledWork of(Reply.ShortTurn turn) {
    return new ProfiledWork(turn.calls(), turn.nanos(), turn.allocatedBytes());
  }

  public ProfiledWork plus(ProfiledWork more) {
    return new ProfiledWork(
        calls + more.calls,
        nanos + more.nanos,
        bytes.flatMap(own -> more.bytes.map(other -> own + other)));
  }
}
