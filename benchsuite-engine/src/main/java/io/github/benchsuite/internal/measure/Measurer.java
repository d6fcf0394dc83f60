package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.Pairs;
import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.measure.task.RecordedTasks;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.system.Shutdown;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Works through a plan. A point that fails becomes a row like any other, and the rest still run.
 * After an interruption, each point that is not done becomes a failed row.
 */
public record Measurer(
    Plan plan,
    Drivers drivers,
    RowFactory rows,
    RecordedTasks tasks,
    ProgressListener listener,
    Console console,
    Clock clock) {

  /** Measures every point by itself. */
  public List<Row> measure() {
    return measure(
        point -> Optional.empty(), Budget.of(drivers.forks().sampling()).guessPerPoint());
  }

  /**
   * Measures every point, in pairs where those can be had.
   *
   * @param guessPerPoint for the time that is left, until some points have been measured
   */
  public List<Row> measure(Pairs pairs, Duration guessPerPoint) {
    List<Row> measured = new ArrayList<>();
    plan.broken().forEach(suite -> measured.add(rows.failed(suite)));
    tasks.announce(rows::measured);
    Progress progress = new Progress(plan.points().size(), guessPerPoint, clock);

    for (PlannedPoint point : plan.points()) {
      String id = point.rowName().id();
      if (!Shutdown.hasBegun()) {
        console.info(progress.starting(id));
      }
      int done = measured.size() - plan.broken().size();
      Row row =
          rows.measured(
              point,
              tasks.measure(point, pairs).orElseGet(() -> inPairsOrAlone(point, done, pairs)));
      if (row.error() != null && row.status() != Row.Status.SKIPPED && !Shutdown.hasBegun()) {
        console.error(id + " " + row.error());
      }
      measured.add(row);
    }
    return measured;
  }

  private Measurement inPairsOrAlone(PlannedPoint point, int done, Pairs pairs) {
    try {
      Shutdown.check();
      listener.onRow(point.rowName().id(), done, plan.points().size());
      Optional<Measurement> paired = pairs.measure(point);
      return paired.isPresent() ? paired.get() : drivers.of(point).measure();
    } catch (ForkFailure failure) {
      return Measurement.NOTHING.after(failure.ofRow());
    } catch (Interrupted e) {
      return Measurement.NOTHING.after(Driver.INTERRUPTED);
    }
  }
}
