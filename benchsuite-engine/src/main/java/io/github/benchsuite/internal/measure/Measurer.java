package io.github.benchsuite.internal.measure;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.task.RecordedTasks;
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
public record Measurer(
    Plan plan,
    Drivers drivers,
    RowFactory rows,
    RecordedTasks tasks,
    Console console,
    Clock clock) {

  /** Measures a point in pairs with old code, and returns this side's numbers if it has any. */
  public interface Pairs {
    Optional<Measurement> measure(PlannedPoint point) throws ForkFailure;
  }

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
    List<PlannedPoint> participants =
        plan.points().stream().filter(point -> point.kind() == Row.Kind.TASK).toList();
    tasks
        .listener()
        .expect(
            participants.stream()
                .map(point -> rows.measured(point, tasks.blankOf(point)))
                .toList());
    Progress progress = new Progress(plan.points().size(), guessPerPoint, clock);
    Map<RowName, Measurement> ofTasks = new HashMap<>();
    int done = 0;
    for (PlannedPoint point : plan.points()) {
      String id = point.rowName().id();
      if (!Shutdown.hasBegun()) {
        console.info(progress.starting(id));
      }
      Row row =
          rows.measured(
              point,
              point.kind() == Row.Kind.TASK
                  ? afterItsRun(point, ranWith(participants, point, ofTasks), pairs)
                  : inPairsOrAlone(point, done, pairs));
      if (row.error() != null && row.status() != Row.Status.SKIPPED && !Shutdown.hasBegun()) {
        console.error(id + " " + row.error());
      }
      measured.add(row);
      done++;
    }
    return measured;
  }

  private Measurement inPairsOrAlone(PlannedPoint point, int done, Pairs pairs) {
    try {
      Shutdown.check();
      tasks.listener().onRow(point.rowName().id(), done, plan.points().size());
      Optional<Measurement> paired = pairs.measure(point);
      return paired.isPresent() ? paired.get() : drivers.of(point).measure(point);
    } catch (ForkFailure failure) {
      return Measurement.NOTHING.after(failure.ofRow());
    } catch (Interrupted e) {
      return Measurement.NOTHING.after(Driver.INTERRUPTED);
    }
  }

  /** All participants of a task benchmark run together, when the first of them has its turn. */
  private Measurement ranWith(
      List<PlannedPoint> participants, PlannedPoint point, Map<RowName, Measurement> ran) {
    RowName name = point.rowName();
    if (!ran.containsKey(name)) {
      point
          .taskEntry()
          .flatMap(entry -> entry.task().workload())
          .filter(any -> !Shutdown.hasBegun())
          .ifPresent(workload -> console.info(name.baseId() + " runs " + workload.describe()));
      ran.putAll(
          tasks.measure(
              participants.stream()
                  .filter(other -> other.rowName().declaredId().equals(name.declaredId()))
                  .toList()));
    }
    return requireNonNull(ran.get(name));
  }

  /** A participant's row is that of the recorded run, and its pairs give only the verdicts. */
  private static Measurement afterItsRun(PlannedPoint participant, Measurement ran, Pairs pairs) {
    if (ran.failure().isPresent() || ran.task().orElseThrow().hasNoCycles()) {
      return ran;
    }
    try {
      return pairs
          .measure(participant)
          .filter(paired -> paired.timing().isEmpty() && ran.timing().isPresent())
          .map(
              fruitless ->
                  ran.after(
                      new Measurement.Failure(
                          Row.Status.FAILED,
                          "passed no task in its pairs, which run it again after onComplete. "
                              + fruitless.warnings().get(0))))
          .orElse(ran);
    } catch (ForkFailure failure) {
      return ran.after(failure.ofRow());
    } catch (Interrupted e) {
      return ran.after(Driver.INTERRUPTED);
    }
  }
}
