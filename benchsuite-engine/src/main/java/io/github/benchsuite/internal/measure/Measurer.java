package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.measure.driver.StatusLine;
import io.github.benchsuite.internal.measure.task.RecordedTasks;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.plan.TaskPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.system.Shutdown;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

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
    StatusLine status,
    Console console,
    Clock clock) {
  /** Measures every point by itself. */
  public List<Row> measure() {
    List<Row> measured = new ArrayList<>(begin());
    Instant start = clock.instant();
    int total = plan.points().size();
    Duration scheduled = scheduledTimeOf(plan.points());
    for (int done = 0; done < total; done++) {
      PlannedPoint point = plan.points().get(done);
      status.show(
          Progress.through(done, total, point.rowName().id(), start, guessPerPoint(), clock)
              .takingAtLeast(scheduled));
      announce(point, done);
      measured.add(rowOf(point, alone(point)));
      scheduled = scheduled.minus(scheduledTimeOf(List.of(point)));
    }
    status.clear();
    return measured;
  }

  /**
   * Tells the listener of the rows to come, and returns those of the suites that cannot register.
   */
  public List<Row> begin() {
    tasks.announce(rows::measured);
    return plan.broken().stream().map(rows::failed).toList();
  }

  /** Tells the listener that a point is next. Task benchmarks report their own progress. */
  public void announce(PlannedPoint point, int done) {
    if (!tasks.includes(point) && !Shutdown.hasBegun()) {
      listener.onRow(point.rowName().id(), done, plan.points().size());
    }
  }

  /** Measures a point without old code. */
  public Measurement alone(PlannedPoint point) {
    if (tasks.includes(point)) {
      return tasks.measure(point);
    }
    try {
      Shutdown.check();
      return drivers.of(point).measure();
    } catch (ForkFailure failure) {
      return Measurement.NOTHING.after(failure.ofRow());
    } catch (Interrupted e) {
      return Measurement.NOTHING.after(Driver.INTERRUPTED);
    }
  }

  /** A first guess at how long {@link #alone} takes. */
  public Duration guessPerPoint() {
    return Budget.of(drivers.forks().sampling()).guessPerPoint();
  }

  /** What the rates and durations of the workloads among some points take. */
  private static Duration scheduledTimeOf(List<PlannedPoint> points) {
    return TaskPoint.among(points).stream()
        .flatMap(point -> point.task().workload().stream())
        .flatMap(workload -> workload.scheduledTime().stream())
        .reduce(Duration.ZERO, Duration::plus);
  }

  /** Returns a point's row, and says at once if it failed. The build's failure gives the cause. */
  public Row rowOf(PlannedPoint point, Measurement measurement) {
    Row row = rows.measured(point, measurement);
    if (row.error() != null && row.status() != Row.Status.SKIPPED && !Shutdown.hasBegun()) {
      console.error(row.benchmarkId() + " failed. The results will say why.");
    }
    return row;
  }
}
