package io.github.benchsuite.internal.measure.task;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.plan.TaskPlan;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.TaskFiles;
import io.github.benchsuite.internal.scoring.TaskAccumulator;
import io.github.benchsuite.internal.scoring.TaskMeasurement;
import io.github.benchsuite.internal.scoring.TaskWarnings;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.InFlight;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import io.github.benchsuite.internal.workload.Workload;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Runs a task benchmark for all its participants in one fork, and says how each row ended.
 *
 * @param directory where the records and the logs go
 */
public record RecordedTasks(
    TaskBenchmarkDriver driver,
    ModuleLayout module,
    Path directory,
    String runId,
    StartSignal start,
    ProgressListener listener) {
  private static final String LOG_LEVEL = "BENCHMARK_LOG_LEVEL";

  /** The lowest level that the forks are to log. */
  public static LogEntry.Level logLevel(Launcher launcher) {
    String typed = launcher.variable(LOG_LEVEL).orElse("info");
    try {
      return Literals.choice(typed.replaceFirst("(?i)warning", "warn"), LogEntry.Level.class);
    } catch (IllegalArgumentException e) {
      throw new UserError(LOG_LEVEL + " cannot be \"" + typed + "\". " + e.getMessage());
    }
  }

  /** Returns the measurement of a participant that has not run yet. */
  public Measurement blankOf(PlannedPoint participant) {
    return driver.measurementOf(participant).inFull();
  }

  /** Runs the selected participants of one task benchmark. */
  public Map<RowName, Measurement> measure(List<PlannedPoint> rows) {
    Map<RowName, Measurement> byRow = new HashMap<>();
    List<PlannedPoint> able = new ArrayList<>();
    for (PlannedPoint row : rows) {
      PlannedPoint.TaskEntry taskEntry = row.taskEntry().orElseThrow();
      List<String> missing =
          taskEntry.participant().requiredEnvVars().stream()
              .filter(name -> driver.forks().launcher().variable(name).isEmpty())
              .toList();
      if (missing.isEmpty()) {
        able.add(row);
      } else {
        byRow.put(
            row.rowName(),
            blankOf(row)
                .after(
                    new Measurement.Failure(
                        Row.Status.SKIPPED,
                        "was skipped, because its environment lacks "
                            + String.join(", ", missing)
                            + ".")));
      }
    }
    if (!able.isEmpty()) {
      byRow.putAll(new Session(able).measure());
    }
    return byRow;
  }

  /** The participants that are not skipped, as they run together in one fork. */
  private final class Session {
    private final List<PlannedPoint> rows;
    private final TaskPlan task;
    private final Map<String, TaskMeasurement> byParticipant = new LinkedHashMap<>();

    private final UnaryOperator<String> scrubber;
    private final List<String> cautions = new ArrayList<>();
    private final Set<String> participantsWithRecords = new HashSet<>();

    Session(List<PlannedPoint> rows) {
      this.rows = rows;
      this.task = rows.get(0).taskEntry().orElseThrow().task();
      this.scrubber = driver.scrubberOf(rows.get(0));
      rows.forEach(
          row -> byParticipant.put(row.rowName().participant(), driver.measurementOf(row)));
    }

    Map<RowName, Measurement> measure() {
      Optional<Measurement.Failure> failure = run();
      show(List.of());
      Map<RowName, Measurement> byRow = new HashMap<>();
      for (PlannedPoint row : rows) {
        TaskMeasurement measured = requireNonNull(byParticipant.get(row.rowName().participant()));
        Measurement numbers = measured.inFull().withWarnings(cautions);
        // A crash is not held against those that were done, unless all were.
        boolean spared =
            isDone(measured) && !byParticipant.values().stream().allMatch(this::isDone);
        byRow.put(
            row.rowName(),
            failure
                .filter(any -> !spared)
                .map(end -> withProgress(end, row, measured))
                .or(() -> tooFewPassed(row, measured, numbers))
                .map(numbers::after)
                .orElse(numbers));
      }
      return byRow;
    }

    private Optional<Measurement.Failure> run() {
      try (TaskFiles files = new TaskFiles(directory, task.slug());
          Fork fork = driver.start(rows.get(0), 1)) {
        Consumer<Reply> keep = news -> take(news, files);
        cautions.addAll(driver.prepare(fork, rows.get(0)));
        ForkCommand.RunTasks command =
            task.command(
                List.copyOf(byParticipant.keySet()),
                byParticipant.values().iterator().next().accumulator().rules(),
                logLevel(driver.forks().launcher()),
                false);
        start.await(task).ifPresent(cautions::add);
        fork.ask(command, Reply.Done.class, keep);
        if (!byParticipant.values().stream().allMatch(this::isDone)) {
          throw ForkFailure.stopped(
              "lost the results of some cycles. Allow it more memory, with -Xmx in jvmArgs.");
        }
        fork.ask(
            new ForkCommand.CompleteTasks(
                runId, listener.addressOf(task.slug()).map(URI::toString)),
            Reply.Done.class,
            keep);
        fork.finish();
        return Optional.empty();
      } catch (TaskAccumulator.Overfull e) {
        return Optional.of(
            new Measurement.Failure(Row.Status.FAILED, requireNonNull(e.getMessage())));
      } catch (ForkFailure failure) {
        return Optional.of(failure.ofRow());
      } catch (Interrupted e) {
        return Optional.of(Driver.INTERRUPTED);
      }
    }

    private void take(Reply news, TaskFiles files) {
      if (news instanceof Reply.Logged logged) {
        files.add(logged.entry().mapText(scrubber));
      } else if (news instanceof Reply.TaskEnded ended) {
        keep(ended.attempt(), files);
        requireNonNull(byParticipant.get(ended.attempt().participant())).add(news);
      } else if (news instanceof Reply.CyclesEnded batch) {
        batch.records().forEach(record -> keep(record, files));
        requireNonNull(byParticipant.get(batch.participant())).add(news);
      } else if (news instanceof Reply.Heartbeat heartbeat) {
        show(heartbeat.steps());
      }
    }

    private void keep(Attempt record, TaskFiles files) {
      files.add(record.mapText(scrubber));
      participantsWithRecords.add(record.participant());
    }

    private void show(List<InFlight> steps) {
      listener.onTasks(
          task.slug(),
          byParticipant.values().stream()
              .mapToLong(measured -> measured.accumulator().tasks())
              .sum(),
          byParticipant.size() * task.tasksOfEach(),
          steps.stream()
              .map(
                  each ->
                      new InFlight(each.participant(), scrubber.apply(each.step()), each.count()))
              .toList());
    }

    private boolean isDone(TaskMeasurement measured) {
      return measured.accumulator().tasks() == task.tasksOfEach();
    }

    private Optional<Measurement.Failure> tooFewPassed(
        PlannedPoint row, TaskMeasurement measured, Measurement numbers) {
      TaskAccumulator accumulator = measured.accumulator();
      double least = task.settings().minSuccessRate();
      String fault;
      if (accumulator.tasks() == 0) {
        return Optional.empty();
      } else if (byParticipant.values().stream()
          .allMatch(each -> each.accumulator().passed() == 0)) {
        fault = "measured nothing.";
      } else if ((double) accumulator.passed() / (double) accumulator.tasks() < least) {
        fault = "is below the minSuccessRate of " + Quantities.plain(least) + ".";
      } else {
        return Optional.empty();
      }
      return Optional.of(
          new Measurement.Failure(
              Row.Status.FAILED,
              fault
                  + whereTheRecordsAre(row)
                  + " "
                  + numbers.task().flatMap(TaskWarnings::shortfall).orElseThrow()));
    }

    /** Adds how far a participant got, and where to read more, to the cause of an early end. */
    private Measurement.Failure withProgress(
        Measurement.Failure end, PlannedPoint row, TaskMeasurement measured) {
      long ended = measured.accumulator().tasks();
      String progress =
          ended == 0 || isDone(measured)
              ? ""
              : " It had finished "
                  + Quantities.number((double) ended)
                  + " of "
                  + Quantities.count(task.tasksOfEach(), "task")
                  + ".";
      return new Measurement.Failure(
          end.status(), end.cause() + progress + whereTheRecordsAre(row));
    }

    /**
     * A sentence to append, unless the row has no records. A large workload records only failures.
     */
    private String whereTheRecordsAre(PlannedPoint row) {
      if (!participantsWithRecords.contains(row.rowName().participant())) {
        return "";
      }
      boolean all = task.workload().stream().allMatch(each -> Workload.keepsRecords(each.cycles()));
      return (all ? " Its records are in " : " Its first failures are in ")
          + module.show(TaskFiles.records(directory, task.slug()))
          + ".";
    }
  }
}
