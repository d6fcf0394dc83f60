package io.github.benchsuite.internal.command;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.system.Deadline;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntSupplier;

/**
 * One module's share of the time budget: what earlier modules have left, divided among this one and
 * those to come. It counts from the start of the module's turn, so building old code is part of it.
 */
final class TimeShare {
  private final AtomicReference<Duration> spent;
  private final IntSupplier modulesToCome;
  private final Clock clock;
  private final Instant start;

  TimeShare(BuildState state, IntSupplier modulesToCome, Clock clock) {
    this.spent = state.sharedByGoal("time spent", new AtomicReference<>(Duration.ZERO));
    this.modulesToCome = modulesToCome;
    this.clock = clock;
    this.start = clock.instant();
  }

  Deadline deadline(Optional<Duration> budget) {
    return new Deadline(
        budget.map(
            whole ->
                start.plus(
                    whole
                        .minus(requireNonNull(spent.get()))
                        .dividedBy(1L + modulesToCome.getAsInt()))),
        clock);
  }

  /** Takes what this module has used so far off the budget. */
  void charge() {
    spent.accumulateAndGet(Duration.between(start, clock.instant()), Duration::plus);
  }
}
