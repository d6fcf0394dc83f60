package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.system.Shutdown;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Works through a plan. A point that fails becomes a row like any other, and the rest still run.
 * After an interruption, each point that is not done becomes a failed row.
 */
public record Measurer(RowFactory rows, TaskMeter tasks, Console console, Clock clock) {
  /** Every reader of results knows this status, so none takes an interrupted row for ok. */
  static final Measurement.Failure INTERRUPTED =
      new Measurement.Failure(Row.Status.FAILED, Interrupted.CAUSE);

  /** A way to measure points. */
  public interface Meter {
    Measurement measure(PlannedPoint point) throws ForkFailure;

    /** Is told of a participant whose tasks have run, together with those of the others. */
    default void followUp(PlannedPoint participant, Measurement ran) throws ForkFailure {}

    /** A first guess at one point's duration, until some have been measured. */
    Duration guessPerPoint();
  }

  /** Measures every point. */
  public List<Row> measure(Plan plan, Meter meter) {
    List<Row> measured = new ArrayList<>();
    plan.broken().forEach(suite -> measured.add(rows.failed(suite)));
    tasks
        .listener()
        .expect(
            plan.points().stream()
                .filter(point -> point.taskEntry().isPresent())
                .map(point -> rows.measured(point, tasks.forks().measurementOf(point).inFull()))
                .toList());
    Progress progress = new Progress(plan.points().size(), meter.guessPerPoint(), clock);
    Map<RowName, Measurement> ofTasks = new HashMap<>();
    for (PlannedPoint point : plan.points()) {
      RowName name = point.rowName();
      if (!Shutdown.hasBegun()) {
        if (point.taskEntry().isEmpty()) {
          tasks
              .listener()
              .onRow(name.id(), measured.size() - plan.broken().size(), plan.points().size());
        }
        console.info(progress.starting(name.id()));
        point
            .taskEntry()
            .filter(any -> !ofTasks.containsKey(name))
            .flatMap(taskEntry -> taskEntry.task().workload())
            .ifPresent(workload -> console.info(name.baseId() + " runs " + workload.describe()));
      }
      if (point.taskEntry().isPresent() && !ofTasks.containsKey(name)) {
        ofTasks.putAll(
            tasks.measure(
                plan.points().stream()
                    .filter(other -> other.rowName().declaredId().equals(name.declaredId()))
                    .toList()));
      }
      Row row = rows.measured(point, measure(point, Optional.ofNullable(ofTasks.get(name)), meter));
      if (row.error() != null && row.status() != Row.Status.SKIPPED && !Shutdown.hasBegun()) {
        console.error(name.id() + " " + row.error());
      }
      measured.add(row);
    }
    return measured;
  }

  private static Measurement measure(
      PlannedPoint point, Optional<Measurement> ofTasks, Meter meter) {
    try {
      if (ofTasks.isEmpty()) {
        Shutdown.check();
        return meter.measure(point);
      }
      if (ofTasks.get().failure().isEmpty() && !ofTasks.get().task().orElseThrow().hasNoCycles()) {
        meter.followUp(point, ofTasks.get());
      }
      return ofTasks.get();
    } catch (ForkFailure failure) {
      return ofTasks.orElse(Measurement.NOTHING).after(failure.ofRow());
    } catch (Interrupted e) {
      return ofTasks.orElse(Measurement.NOTHING).after(INTERRUPTED);
    }
  }
}
