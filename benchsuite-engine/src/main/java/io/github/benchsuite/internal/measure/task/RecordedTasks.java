package io.github.benchsuite.internal.measure.task;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.Pairs;
import io.github.benchsuite.internal.measure.driver.PointForks;
import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.plan.TaskPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.system.Shutdown;
import io.github.benchsuite.internal.task.LogEntry;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The task benchmarks of a plan. Each runs once for all its participants, when the first of them
 * has its turn. A participant's row is that of this run, and its pairs give only the verdicts.
 */
public final class RecordedTasks {
  private static final String LOG_LEVEL = "BENCHMARK_LOG_LEVEL";

  /**
   * What all recorded runs of a goal share.
   *
   * @param directory where the records and the logs go
   */
  public record Context(
      PointForks forks,
      ModuleLayout module,
      Path directory,
      String runId,
      ProgressListener listener) {}

  private final List<TaskPoint> participants;
  private final Context context;
  private final Console console;
  private final StartSignal start;
  private final LogEntry.Level logLevel;
  private final Map<RowName, Measurement> recorded = new HashMap<>();

  /** Checks what the tasks need, so that a mistake does not wait for the first one's turn. */
  public RecordedTasks(Plan plan, Context context, Console console, Clock clock) {
    this.participants = TaskPoint.among(plan.points());
    this.context = context;
    this.console = console;
    this.start = new StartSignal(plan, clock, console);
    this.logLevel =
        participants.isEmpty() ? LogEntry.Level.INFO : logLevel(context.forks().launcher());
  }

  /** Tells the listener of the rows to come, which a function makes. */
  public void announce(BiFunction<PlannedPoint, Measurement, Row> toRow) {
    context
        .listener()
        .expect(participants.stream().map(point -> toRow.apply(point, blankOf(point))).toList());
  }

  /** Measures a point, and then pairs it. It is empty if the point is no participant. */
  public Optional<Measurement> measure(PlannedPoint point, Pairs pairs) {
    if (!(point instanceof TaskPoint participant)) {
      return Optional.empty();
    }
    if (!recorded.containsKey(point.rowName())) {
      recordAllBeside(participant);
    }
    return Optional.of(pair(participant, requireNonNull(recorded.get(point.rowName())), pairs));
  }

  private void recordAllBeside(TaskPoint first) {
    first
        .task()
        .workload()
        .filter(any -> !Shutdown.hasBegun())
        .ifPresent(
            workload -> console.info(first.rowName().baseId() + " runs " + workload.describe()));
    List<TaskPoint> able = new ArrayList<>();
    for (TaskPoint point : participants) {
      if (point.rowName().forkId().equals(first.rowName().forkId())) {
        whySkipped(point)
            .ifPresentOrElse(
                why -> recorded.put(point.rowName(), blankOf(point).after(why)),
                () -> able.add(point));
      }
    }
    if (!able.isEmpty()) {
      recorded.putAll(new RecordedRun(able, context).measure(logLevel, start));
    }
  }

  private Optional<Measurement.Failure> whySkipped(TaskPoint point) {
    return point.participant().requiredEnvVars().stream()
        .filter(name -> context.forks().launcher().variable(name).isEmpty())
        .reduce((some, next) -> some + ", " + next)
        .map(
            names ->
                new Measurement.Failure(
                    Row.Status.SKIPPED,
                    "was skipped, because its environment lacks " + names + "."));
  }

  private static Measurement pair(TaskPoint participant, Measurement ran, Pairs pairs) {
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

  private Measurement blankOf(TaskPoint point) {
    return new TaskRun(List.of(point), context.forks().launcher()).of(point).inFull();
  }

  private static LogEntry.Level logLevel(Launcher launcher) {
    String typed = launcher.variable(LOG_LEVEL).orElse("info");
    try {
      return Literals.choice(typed.replaceFirst("(?i)warning", "warn"), LogEntry.Level.class);
    } catch (IllegalArgumentException e) {
      throw new UserError(LOG_LEVEL + " cannot be \"" + typed + "\". " + e.getMessage());
    }
  }
}
