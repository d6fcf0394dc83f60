package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Measures one kind of benchmark, on the code of one side. */
public interface Driver {
  /** Every reader of results knows this status, so none takes an interrupted row for ok. */
  Measurement.Failure INTERRUPTED = new Measurement.Failure(Row.Status.FAILED, Interrupted.CAUSE);

  /** Starts a JVM for a point. The number names its log. */
  Fork start(PlannedPoint point, int number) throws ForkFailure;

  /** Builds a point's fixture in a new fork, and returns the warnings about that JVM. */
  default List<String> prepare(Fork fork, PlannedPoint point) throws ForkFailure {
    return RowWarnings.agent(fork.ask(point.prepare(), Reply.Prepared.class)).stream().toList();
  }

  /** Measures a point in JVMs of its own, one after the other. */
  Measurement measure(PlannedPoint point) throws ForkFailure;

  /**
   * Measures the points that a run has in one fork as that run does, and returns each by its id.
   */
  default Map<String, Measurement> measureTogether(List<PlannedPoint> points) throws ForkFailure {
    Map<String, Measurement> byId = new HashMap<>();
    for (PlannedPoint point : points) {
      byId.put(point.rowName().id(), measure(point));
    }
    return byId;
  }

  /** Measures one JVM's share of a point, for a comparison that alternates whole JVMs. */
  Measurement inOneFork(PlannedPoint point, int number) throws ForkFailure;

  /** Runs a prepared point once, for a profile. */
  default ProfiledWork runOnce(Fork fork, PlannedPoint point) throws ForkFailure {
    return ProfiledWork.of(fork.ask(new ForkCommand.TakeShortTurn(1, 0), Reply.ShortTurn.class));
  }

  /** Whether two JVMs can be alive with this point at once, and time it in short turns. */
  default boolean canTakeTurns(PlannedPoint point) {
    return false;
  }

  /** Whether a benchmark of this kind can say that it holds a port or a file. */
  default boolean canDeclareExclusive() {
    return true;
  }

  /** Returns the warnings about what the pairs of a comparison measured. */
  default List<String> warningsAfterPairs(Measurement paired) throws ForkFailure {
    return List.of();
  }
}
