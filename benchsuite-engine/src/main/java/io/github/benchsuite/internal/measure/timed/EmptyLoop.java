package io.github.benchsuite.internal.measure.timed;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.RowWarnings;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.timing.Stopwatch;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import io.github.benchsuite.internal.worker.EmptySuite;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** Knows the timing loop's own cost on this machine. It is measured when a row first comes near. */
public final class EmptyLoop {
  /** No JVM takes this long over an empty operation, so a slower row need not be checked. */
  private static final double SURELY_NOT_EMPTY_NANOS = 5;

  private static final Budget EMPTY_OPERATION_BUDGET =
      new Budget(
          1,
          1,
          1,
          Duration.ofMillis(100),
          Duration.ofMillis(300),
          Duration.ofMillis(300),
          20,
          Duration.ofMillis(50),
          Duration.ofSeconds(1));

  private final Launcher launcher;
  private OptionalDouble emptyNanos = OptionalDouble.empty();

  public EmptyLoop(Launcher launcher) {
    this.launcher = launcher;
  }

  /** The warning for a time that is no more than the timing loop's own. */
  Optional<String> warningFor(Timing timing) throws ForkFailure {
    return timing.fastestNanos() < SURELY_NOT_EMPTY_NANOS
        ? RowWarnings.emptiness(timing, emptyNanos())
        : Optional.empty();
  }

  private double emptyNanos() throws ForkFailure {
    if (emptyNanos.isEmpty()) {
      String suite = EmptySuite.class.getName();
      try (Fork fork =
          launcher.start("empty", 1, Stopwatch.jvmArguments(suite), Timeouts.DEFAULT)) {
        fork.ask(
            new ForkCommand.Prepare(suite, EmptySuite.BENCHMARK, Optional.empty()),
            Reply.Prepared.class);
        ForkSamples empty =
            ForkSamples.ofSteadyState(
                BatchTimer.of(fork), EMPTY_OPERATION_BUDGET, OptionalLong.empty());
        emptyNanos =
            OptionalDouble.of((double) Collections.min(empty.batchNanos()) / empty.loops());
      }
    }
    return emptyNanos.getAsDouble();
  }
}
