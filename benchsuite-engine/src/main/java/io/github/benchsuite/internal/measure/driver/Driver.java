package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures one point, on the code of one side. Each kind of benchmark has its own. */
public interface Driver {

  /** Every reader of results knows this status, so none takes an interrupted row for ok. */
  Measurement.Failure INTERRUPTED = new Measurement.Failure(Row.Status.FAILED, Interrupted.CAUSE);

  PlannedPoint point();

  /** Starts a JVM for the point. The number names its log. */
  Fork start(int number) throws ForkFailure;

  /** Builds the point's fixture in a new fork, and returns the warnings about that JVM. */
  default List<String> prepare(Fork fork) throws ForkFailure {
    return RowWarnings.agent(fork.ask(point().prepare(), Reply.Prepared.class)).stream().toList();
  }

  /** Measures the point in JVMs of its own, one after the other. */
  Measurement measure() throws ForkFailure;

  /**
   * Measures some of the rows that a run has in the point's fork as that run does, by their ids.
   */
  default Map<String, Measurement> measureTogether(List<String> rowIds) throws ForkFailure {
    return Map.of(point().rowName().id(), measure());
  }

  /** Measures one JVM's share of the point, for a comparison that alternates whole JVMs. */
  Measurement inOneFork(int number) throws ForkFailure;

  /** Runs the prepared point once, for a profile. */
  default ProfiledWork runOnce(Fork fork) throws ForkFailure {
    return ProfiledWork.of(fork.ask(new ForkCommand.TakeShortTurn(1, 0), Reply.ShortTurn.class));
  }

  /** Whether two JVMs can be alive with the point at once, and time it in short turns. */
  default boolean canTakeTurns() {
    return point().isSteady() && !point().declaration().exclusive();
  }

  /**
   * Whether two JVMs that take turns with the point can also be given the same luck with the JIT.
   */
  default boolean canBeMatched() {
    return false;
  }

  /** Whether a benchmark of this kind can say that it holds a port or a file. */
  default boolean canDeclareExclusive() {
    return true;
  }

  /** Why none of the metrics that the two sides of a comparison measured can be judged, if so. */
  default Optional<String> whyNotJudged(Measurement baseline, Measurement current) {
    return Optional.empty();
  }

  /** Returns the warnings about what the pairs of a comparison measured. */
  default List<String> warningsAfterPairs(Measurement paired) throws ForkFailure {
    return List.of();
  }
}
