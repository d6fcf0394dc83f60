package io.github.benchsuite.internal.reach;

import io.github.benchsuite.internal.agent.watch.Observation;
import io.github.benchsuite.internal.change.Changes;
import io.github.benchsuite.internal.change.Reachability;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Watches one row on one side, from the start of its JVM. It runs briefly, and goes on only if it
 * could reach a change and has not yet.
 *
 * @param budget that of the pairs which the longer run stands for, unless there may be no such run
 * @param toBePaired set by whichever side first finds a reason, so that the other can stop
 */
record SideWatch(
    Changes changes,
    Reachability reachability,
    Optional<PairBudget> budget,
    AtomicBoolean toBePaired) {
  /** The longer run looks at what was used after this time, and then ever more seldom. */
  private static final Duration FIRST_LOOK = Duration.ofMillis(100);

  private static final Duration LONGEST_STRETCH = Duration.ofMillis(800);

  /**
   * What the watch of one side found.
   *
   * @param briefly what it had seen after the brief run
   * @param atLast all that it saw
   * @param doubt why that does not clear the row, although it used no change
   */
  record Result(
      Observation briefly, Observation atLast, Optional<String> doubt, Measurement measurement) {}

  Result run(Driver watched) throws ForkFailure {
    boolean cleared = false;
    try (Fork fork = watched.start(1)) {
      watched.prepare(fork);
      SoloTurns turns = new SoloTurns(fork);
      Reply.Watched briefly = read(fork);
      Reply.Watched seen = briefly;
      Optional<String> doubt = Optional.empty();
      if (isClean(seen)
          && reachability.couldReachAChange(watched.point().entryName(), seen.seen().loaded())) {
        doubt = watchLonger(fork, turns);
        seen = read(fork);
      }
      fork.finish();
      cleared = isClean(seen) && doubt.isEmpty();
      Optional<String> lastDoubt = doubt;
      return new Result(
          briefly.seen(), seen.seen(), obstacleIn(seen).or(() -> lastDoubt), turns.measurement());
    } finally {
      toBePaired.compareAndSet(false, !cleared);
    }
  }

  /** Returns why the run was cut short, if it was for want of time. */
  private Optional<String> watchLonger(Fork fork, SoloTurns turns) throws ForkFailure {
    if (budget.isEmpty()) {
      return Optional.of(
          "it could reach a change, and was not watched for longer: it cannot take turns, or the time budget is short.");
    }
    Duration stretch = FIRST_LOOK;
    while (!budget.get().isCoveredBy(turns.count(), turns.worked())) {
      if (!turns.workUntil(turns.worked().plus(stretch))) {
        return Optional.of("its timeout is too short to watch it for long enough.");
      }
      if (toBePaired.get() || !isClean(read(fork))) {
        break;
      }
      stretch =
          Collections.min(
              List.of(
                  stretch.multipliedBy(2),
                  LONGEST_STRETCH,
                  Collections.max(
                      List.of(FIRST_LOOK, budget.get().watchTime().minus(turns.worked())))));
    }
    return Optional.empty();
  }

  static Reply.Watched read(Fork fork) throws ForkFailure {
    return fork.ask(new ForkCommand.ReadWatch(), Reply.Watched.class);
  }

  private boolean isClean(Reply.Watched watched) {
    return obstacleIn(watched).isEmpty() && changes.usedIn(watched.seen()).isEmpty();
  }

  private static Optional<String> obstacleIn(Reply.Watched watched) {
    return watched.otherAgents()
        ? Optional.of("its JVM has an agent, which may run any code.")
        : watched.seen().obstacles().stream().findFirst().map(what -> "it " + what + ".");
  }
}
