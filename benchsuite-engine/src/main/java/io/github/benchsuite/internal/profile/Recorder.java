package io.github.benchsuite.internal.profile;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.ProfiledWork;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Runs a point under JFR, in a fork that nothing else is measured in. */
record Recorder(Duration warmUp, Duration length) {
  /** Long enough that the pauses between turns cost few samples. */
  private static final long TURN_NANOS = 50_000_000;

  static Recorder of(Effort effort) {
    return switch (effort) {
      case SMOKE, QUICK -> new Recorder(Duration.ofMillis(700), Duration.ofSeconds(1));
      case NORMAL -> new Recorder(Duration.ofSeconds(2), Duration.ofSeconds(3));
      case THOROUGH -> new Recorder(Duration.ofSeconds(8), Duration.ofSeconds(15));
    };
  }

  Profile record(Side side, Path file) throws ForkFailure {
    Folders.create(requireNonNull(file.getParent()));
    PlannedPoint point = side.point();
    Driver driver = side.drivers().profiled().of(point);
    try (Fork fork = driver.start(1)) {
      driver.prepare(fork);
      fork.ask(new ForkCommand.StartRecording(), Reply.Done.class);
      ProfiledWork work = point.isSteady() ? steadily(fork) : driver.runOnce(fork);
      fork.ask(new ForkCommand.SaveRecording(file.toString()), Reply.Done.class);
      fork.finish();
      return new Profile(JfrFile.read(file), work.calls(), work.nanos(), work.bytes());
    }
  }

  /** Starting JFR throws compiled code away, so it runs during the warm-up too. */
  private ProfiledWork steadily(Fork fork) throws ForkFailure {
    turns(fork, warmUp);
    fork.ask(new ForkCommand.StartRecording(), Reply.Done.class);
    return turns(fork, length);
  }

  private static ProfiledWork turns(Fork fork, Duration wanted) throws ForkFailure {
    Duration stopAt =
        Collections.max(List.of(fork.timeLeft().minus(wanted), fork.timeLeft().dividedBy(2)));
    ProfiledWork work = new ProfiledWork(0, 0, Optional.of(0L));
    long loops = 1;
    do {
      Reply.ShortTurn turn =
          fork.ask(new ForkCommand.TakeShortTurn(loops, TURN_NANOS), Reply.ShortTurn.class);
      work = work.plus(ProfiledWork.of(turn));
      loops = Math.max(1, Math.round(loops * Math.min(10, (double) TURN_NANOS / turn.busyNanos())));
    } while (fork.timeLeft().compareTo(stopAt) > 0);
    return work;
  }
}
