package io.github.benchsuite.internal.measure.task;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.plan.TaskPlan;
import io.github.benchsuite.internal.plan.TaskPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.TaskFiles;
import io.github.benchsuite.internal.scoring.TaskAccumulator;
import io.github.benchsuite.internal.scoring.TaskWarnings;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.InFlight;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import io.github.benchsuite.internal.workload.Workload;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Runs participants of one task benchmark in one fork, keeps their records, and says how each
 * ended.
 */
final class RecordedRun {
  private final RecordedTasks.Context context;
  private final List<TaskPoint> participants;
  private final TaskPlan task;
  private final TaskRun run;
  private final List<String> cautions = new ArrayList<>();
  private final Set<String> participantsWithRecords = new HashSet<>();

  RecordedRun(List<TaskPoint> participants, RecordedTasks.Context context) {
    this.context = context;
    this.participants = participants;
    this.task = participants.get(0).task();
    this.run = new TaskRun(participants, context.forks().launcher());
  }

  Map<RowName, Measurement> measure(LogEntry.Level logLevel, StartSignal start) {
    Optional<Measurement.Failure> failure = run(logLevel, start);
    show(List.of());
    Map<RowName, Measurement> byRow = new HashMap<>();
    for (TaskPoint participant : participants) {
      Measurement numbers = run.of(participant).inFull().withWarnings(cautions);
      // A crash is not held against those that were done, unless all were.
      boolean spared =
          isDone(run.of(participant).accumulator()) && !run.accumulators().allMatch(this::isDone);
      byRow.put(
          participant.rowName(),
          failure
              .filter(any -> !spared)
              .map(end -> withProgress(end, participant))
              .or(() -> tooFewPassed(participant, numbers))
              .map(numbers::after)
              .orElse(numbers));
    }
    return byRow;
  }

  private Optional<Measurement.Failure> run(LogEntry.Level logLevel, StartSignal start) {
    Driver driver = new TaskBenchmarkDriver(participants.get(0), context.forks());
    try (TaskFiles files = new TaskFiles(context.directory(), task.slug());
        Fork fork = driver.start(1)) {
      Consumer<Reply> keep = news -> keep(news, files);
      cautions.addAll(driver.prepare(fork));
      start.await(task).ifPresent(cautions::add);
      run.runIn(fork, logLevel, false, keep);
      if (!run.accumulators().allMatch(this::isDone)) {
        throw ForkFailure.stopped(
            "lost the results of some cycles. Allow it more memory, with -Xmx in jvmArgs.");
      }
      Optional<String> address = context.listener().addressOf(task.slug()).map(URI::toString);
      fork.ask(new ForkCommand.CompleteTasks(context.runId(), address), Reply.Done.class, keep);
      fork.finish();
      return Optional.empty();
    } catch (ForkFailure failure) {
      return Optional.of(failure.ofRow());
    } catch (Interrupted e) {
      return Optional.of(Driver.INTERRUPTED);
    }
  }

  private void keep(Reply news, TaskFiles files) {
    if (news instanceof Reply.Logged logged) {
      files.add(logged.entry().mapText(run.scrubber()));
    } else if (news instanceof Reply.TaskEnded ended) {
      keep(ended.attempt(), files);
    } else if (news instanceof Reply.CyclesEnded batch) {
      batch.records().forEach(record -> keep(record, files));
    } else if (news instanceof Reply.Heartbeat heartbeat) {
      show(heartbeat.steps());
    }
  }

  private void keep(Attempt record, TaskFiles files) {
    files.add(record.mapText(run.scrubber()));
    participantsWithRecords.add(record.participant());
  }

  private void show(List<InFlight> steps) {
    context
        .listener()
        .onTasks(
            task.slug(),
            run.accumulators().mapToLong(TaskAccumulator::tasks).sum(),
            participants.size() * task.tasksOfEach(),
            steps.stream()
                .map(
                    each ->
                        new InFlight(
                            each.participant(), run.scrubber().apply(each.step()), each.count()))
                .toList());
  }

  private boolean isDone(TaskAccumulator accumulator) {
    return accumulator.tasks() == task.tasksOfEach();
  }

  private Optional<Measurement.Failure> tooFewPassed(TaskPoint participant, Measurement numbers) {
    TaskAccumulator accumulator = run.of(participant).accumulator();
    double least = task.settings().minSuccessRate();
    String fault;
    if (accumulator.tasks() == 0) {
      return Optional.empty();
    } else if (run.accumulators().allMatch(each -> each.passed() == 0)) {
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
                + whereTheRecordsAre(participant)
                + " "
                + numbers.task().flatMap(TaskWarnings::shortfall).orElseThrow()));
  }

  /** Adds how far a participant got, and where to read more, to the cause of an early end. */
  private Measurement.Failure withProgress(Measurement.Failure end, TaskPoint participant) {
    TaskAccumulator accumulator = run.of(participant).accumulator();
    String progress =
        accumulator.tasks() == 0 || isDone(accumulator)
            ? ""
            : " It had finished "
                + Quantities.number((double) accumulator.tasks())
                + " of "
                + Quantities.count(task.tasksOfEach(), "task")
                + ".";
    return new Measurement.Failure(
        end.status(), end.cause() + progress + whereTheRecordsAre(participant));
  }

  /**
   * A sentence to append, unless the row has no records. A large workload records only failures.
   */
  private String whereTheRecordsAre(TaskPoint participant) {
    if (!participantsWithRecords.contains(participant.shownName())) {
      return "";
    }
    boolean all = task.workload().stream().allMatch(each -> Workload.keepsRecords(each.cycles()));
    return (all ? " Its records are in " : " Its first failures are in ")
        + context.module().show(TaskFiles.records(context.directory(), task.slug()))
        + ".";
  }
}
