package io.github.benchsuite.internal.measure.bencher;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.PointForks;
import io.github.benchsuite.internal.measure.driver.ProfiledWork;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.Optional;

/** Runs a benchmark that measures itself, once in each fork. */
public record BencherDriver(PlannedPoint point, PointForks forks) implements Driver {
  @Override
  public Fork start(int number) throws ForkFailure {
    return forks.start(point, number, List.of(), Timeouts.DEFAULT);
  }

  @Override
  public Measurement measure() throws ForkFailure {
    return inOneFork(1);
  }

  @Override
  public Measurement inOneFork(int number) throws ForkFailure {
    try (Fork fork = start(number)) {
      List<String> warnings = prepare(fork);
      Reply.Benched result = fork.ask(new ForkCommand.RunBencher(), Reply.Benched.class);
      fork.finish();
      return new Measurement(Optional.empty(), result.metrics(), warnings, Measurement.Way.ALONE);
    }
  }

  @Override
  public ProfiledWork runOnce(Fork fork) throws ForkFailure {
    long start = System.nanoTime();
    fork.ask(new ForkCommand.RunBencher(), Reply.Benched.class);
    return new ProfiledWork(1, System.nanoTime() - start, Optional.empty());
  }
}
