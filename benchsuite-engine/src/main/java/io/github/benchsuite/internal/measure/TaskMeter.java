package io.github.benchsuite.internal.measure;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.plan.TaskPlan;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.TaskFiles;
import io.github.benchsuite.internal.scoring.Ledger;
import io.github.benchsuite.internal.scoring.TaskMeasurement;
import io.github.benchsuite.internal.scoring.TaskWarnings;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.InFlight;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.wire.Command;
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
public record TaskMeter(
    PointMeter forks,
    Launcher launcher,
    ModuleLayout module,
    Path directory,
    String runId,
    StartSignal start,
    Spectator spectator) {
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

  /** Takes the selected rows of one task benchmark. */
  Map<RowName, Measurement> measure(List<PlannedPoint> rows) {
    Map<RowName, Measurement> measured = new HashMap<>();
    List<PlannedPoint> able = new ArrayList<>();
    for (PlannedPoint row : rows) {
      PlannedPoint.Entrant entrant = row.entrant().orElseThrow();
      List<String> missing =
          entrant.participant().requiredEnvVars().stream()
              .filter(name -> launcher.variable(name).isEmpty())
              .toList();
      if (missing.isEmpty()) {
        able.add(row);
      } else {
        measured.put(
            row.rowName(),
            forks
                .sheetOf(row)
                .inFull()
                .after(
                    new Measurement.Mishap(
                        Row.Status.SKIPPED,
                        "was skipped, because its environment lacks "
                            + String.join(", ", missing)
                            + ".")));
      }
    }
    if (!able.isEmpty()) {
      measured.putAll(new Session(able).measure());
    }
    return measured;
  }

  /** One fork's run of the participants that can. */
  private final class Session {
    private final List<PlannedPoint> rows;
    private final TaskPlan task;
    private final Map<String, TaskMeasurement> sheets = new LinkedHashMap<>();

    private final UnaryOperator<String> scrubber;
    private final List<String> doubts = new ArrayList<>();
    private final Set<String> participantsWithRecords = new HashSet<>();

    Session(List<PlannedPoint> rows) {
      this.rows = rows;
      this.task = rows.get(0).entrant().orElseThrow().task();
      this.scrubber = forks.scrubberOf(rows.get(0));
      rows.forEach(row -> sheets.put(row.rowName().participant(), forks.sheetOf(row)));
    }

    Map<RowName, Measurement> measure() {
      Optional<Measurement.Mishap> failure = run();
      show(List.of());
      Map<RowName, Measurement> measured = new HashMap<>();
      for (PlannedPoint row : rows) {
        TaskMeasurement sheet = requireNonNull(sheets.get(row.rowName().participant()));
        Measurement numbers = sheet.inFull().withWarnings(doubts);
        // A crash is not held against those that were done, unless all were.
        boolean spared = isDone(sheet) && !sheets.values().stream().allMatch(this::isDone);
        measured.put(
            row.rowName(),
            failure
                .filter(any -> !spared)
                .map(end -> withProgress(end, row, sheet))
                .or(() -> tooFewPassed(row, sheet, numbers))
                .map(numbers::after)
                .orElse(numbers));
      }
      return measured;
    }

    private Optional<Measurement.Mishap> run() {
      try (TaskFiles files = new TaskFiles(directory, task.slug());
          Fork fork = forks.start(rows.get(0), 1)) {
        Consumer<Reply> keep = news -> take(news, files);
        Doubts.agent(fork.ask(rows.get(0).prepare(), Reply.Prepared.class)).ifPresent(doubts::add);
        Command.RunTasks command =
            task.command(
                List.copyOf(sheets.keySet()),
                sheets.values().iterator().next().ledger().rules(),
                logLevel(launcher),
                false);
        start.await(task).ifPresent(doubts::add);
        fork.ask(command, Reply.Done.class, keep);
        if (!sheets.values().stream().allMatch(this::isDone)) {
          throw ForkFailure.stopped(
              "lost the results of some cycles. Allow it more memory, with -Xmx in jvmArgs.");
        }
        fork.ask(
            new Command.CompleteTasks(runId, spectator.addressOf(task.slug()).map(URI::toString)),
            Reply.Done.class,
            keep);
        fork.finish();
        return Optional.empty();
      } catch (Ledger.Overfull e) {
        return Optional.of(
            new Measurement.Mishap(Row.Status.FAILED, requireNonNull(e.getMessage())));
      } catch (ForkFailure failure) {
        return Optional.of(failure.ofRow());
      } catch (Interrupted e) {
        return Optional.of(Measurer.INTERRUPTED);
      }
    }

    private void take(Reply news, TaskFiles files) {
      if (news instanceof Reply.Logged logged) {
        files.add(logged.entry().mapText(scrubber));
      } else if (news instanceof Reply.TaskEnded ended) {
        keep(ended.attempt(), files);
        requireNonNull(sheets.get(ended.attempt().participant())).add(news);
      } else if (news instanceof Reply.CyclesEnded batch) {
        batch.records().forEach(record -> keep(record, files));
        requireNonNull(sheets.get(batch.participant())).add(news);
      } else if (news instanceof Reply.Pulse pulse) {
        show(pulse.steps());
      }
    }

    private void keep(Attempt record, TaskFiles files) {
      files.add(record.mapText(scrubber));
      participantsWithRecords.add(record.participant());
    }

    private void show(List<InFlight> steps) {
      spectator.seeTasks(
          task.slug(),
          sheets.values().stream().mapToLong(sheet -> sheet.ledger().tasks()).sum(),
          sheets.size() * task.tasksOfEach(),
          steps.stream()
              .map(
                  each ->
                      new InFlight(each.participant(), scrubber.apply(each.step()), each.count()))
              .toList());
    }

    private boolean isDone(TaskMeasurement sheet) {
      return sheet.ledger().tasks() == task.tasksOfEach();
    }

    private Optional<Measurement.Mishap> tooFewPassed(
        PlannedPoint row, TaskMeasurement sheet, Measurement numbers) {
      Ledger ledger = sheet.ledger();
      double least = task.settings().minSuccessRate();
      String fault;
      if (ledger.tasks() == 0) {
        return Optional.empty();
      } else if (sheets.values().stream().allMatch(each -> each.ledger().passed() == 0)) {
        fault = "measured nothing.";
      } else if ((double) ledger.passed() / (double) ledger.tasks() < least) {
        fault = "is below the minSuccessRate of " + Quantities.plain(least) + ".";
      } else {
        return Optional.empty();
      }
      return Optional.of(
          new Measurement.Mishap(
              Row.Status.FAILED,
              fault
                  + whereTheRecordsAre(row)
                  + " "
                  + numbers.task().flatMap(TaskWarnings::shortfall).orElseThrow()));
    }

    /** Adds how far a participant got, and where to read more, to the cause of an early end. */
    private Measurement.Mishap withProgress(
        Measurement.Mishap end, PlannedPoint row, TaskMeasurement sheet) {
      long ended = sheet.ledger().tasks();
      String progress =
          ended == 0 || isDone(sheet)
              ? ""
              : " It had finished "
                  + Quantities.number((double) ended)
                  + " of "
                  + Quantities.count(task.tasksOfEach(), "task")
                  + ".";
      return new Measurement.Mishap(end.status(), end.cause() + progress + whereTheRecordsAre(row));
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
