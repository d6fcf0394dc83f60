package io.github.benchsuite.internal.reach;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs rows briefly, one after the other in the same JVM. That is only for sides that are alike:
 * one row could hide another's use of a change, as by filling a cache.
 */
final class SharedFork implements AutoCloseable {
  private final Drivers drivers;
  private @Nullable Fork fork;
  private List<Object> forkSuits = List.of();

  SharedFork(Drivers drivers) {
    this.drivers = drivers;
  }

  /** Returns a point's short measurement. It fails only if it does so in a JVM of its own. */
  Measurement measure(PlannedPoint point) throws ForkFailure {
    Driver driver = drivers.of(point);
    List<Object> needs =
        List.of(point.suite(), point.declaration().jvmArgs(), point.declaration().timeout());
    if (fork != null && needs.equals(forkSuits)) {
      try {
        return measureIn(fork, driver);
      } catch (ForkFailure perhapsForTheEarlierRows) {
        fork = null;
      }
    }
    close();
    Fork fresh = driver.start(1);
    Measurement brief = measureIn(fresh, driver);
    fork = fresh;
    forkSuits = needs;
    return brief;
  }

  private static Measurement measureIn(Fork running, Driver driver) throws ForkFailure {
    driver.prepare(running);
    Measurement brief = new SoloTurns(running).measurement();
    running.ask(new ForkCommand.Close(), Reply.Closed.class);
    return brief;
  }

  @Override
  public void close() {
    try (Fork open = fork) {
      fork = null;
      if (open != null) {
        open.finish();
      }
    } catch (ForkFailure | Interrupted afterEveryRowWasClosed) {
      // The next fork meets an interruption too.
    }
  }
}
