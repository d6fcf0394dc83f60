package io.github.benchsuite.internal.profile;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.PointMeter;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.scoring.TaskAccumulator;
import io.github.benchsuite.internal.wire.Command;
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

  /** What some commands did, in the terms of a {@link Profile}. */
  private record Work(long calls, long nanos, Optional<Long> bytes) {
    static Work of(Reply.ShortTurn turn) {
      return new Work(turn.calls(), turn.nanos(), turn.allocatedBytes());
    }

    Work plus(Work more) {
      return new Work(
          calls + more.calls,
          nanos + more.nanos,
          bytes.flatMap(own -> more.bytes.map(other -> own + other)));
    }
  }

  static Recorder of(Effort effort) {
    return switch (effort) {
      case SMOKE, QUICK -> new Recorder(Duration.ofMillis(700), Duration.ofSeconds(1));
      case NORMAL -> new Recorder(Duration.ofSeconds(2), Duration.ofSeconds(3));
      case THOROUGH -> new Recorder(Duration.ofSeconds(8), Duration.ofSeconds(15));
    };
  }

  Profile record(Side side, Path file) throws ForkFailure {
    Folders.create(requireNonNull(file.getParent()));
    PointMeter meter = side.meter().profiled();
    PlannedPoint point = side.point();
    try (Fork fork = meter.start(point, 1)) {
      meter.prepare(fork, point);
      fork.ask(new Command.StartRecording(), Reply.Done.class);
      Work work =
          point.declaration().mode() == Declaration.Mode.STEADY
              ? steadily(fork)
              : once(fork, meter, point);
      fork.ask(new Command.SaveRecording(file.toString()), Reply.Done.class);
      fork.finish();
      return new Profile(JfrFile.read(file), work.calls, work.nanos, work.bytes);
    }
  }

  /** Starting JFR throws compiled code away, so it runs during the warm-up too. */
  private Work steadily(Fork fork) throws ForkFailure {
    turns(fork, warmUp);
    fork.ask(new Command.StartRecording(), Reply.Done.class);
    return turns(fork, length);
  }

  private static Work turns(Fork fork, Duration wanted) throws ForkFailure {
    Duration stopAt =
        Collections.max(List.of(fork.timeLeft().minus(wanted), fork.timeLeft().dividedBy(2)));
    Work work = new Work(0, 0, Optional.of(0L));
    long loops = 1;
    do {
      Reply.ShortTurn turn =
          fork.ask(new Command.TakeShortTurn(loops, TURN_NANOS), Reply.ShortTurn.class);
      work = work.plus(Work.of(turn));
      loops = Math.max(1, Math.round(loops * Math.min(10, (double) TURN_NANOS / turn.busyNanos())));
    } while (fork.timeLeft().compareTo(stopAt) > 0);
    return work;
  }

  private static Work once(Fork fork, PointMeter meter, PlannedPoint point) throws ForkFailure {
    long start = System.nanoTime();
    if (point.taskEntry().isPresent()) {
      TaskAccumulator accumulator = meter.runTasksIn(fork, point).accumulator();
      long nanos = accumulator.timing().map(Timing::nanos).orElse(System.nanoTime() - start);
      return new Work(Math.max(1, accumulator.passed()), Math.max(1, nanos), Optional.empty());
    }
    if (point.declaration().mode() == Declaration.Mode.BENCHER) {
      fork.ask(new Command.RunBencher(), Reply.Benched.class);
      return new Work(1, System.nanoTime() - start, Optional.empty());
    }
    return Work.of(fork.ask(new Command.TakeShortTurn(1, 0), Reply.ShortTurn.class));
  }
}
