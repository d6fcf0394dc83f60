package io.github.benchsuite.internal.measure.task;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.internal.declare.TaskDeclaration;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.PointForks;
import io.github.benchsuite.internal.measure.driver.ProfiledWork;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.scoring.TaskAccumulator;
import io.github.benchsuite.internal.scoring.TaskMeasurement;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.task.Values;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Runs a task benchmark for a comparison or a profile. It keeps no record, and does not call {@code
 * onComplete}. The run that does both is that of {@link RecordedTasks}.
 */
public record TaskBenchmarkDriver(PointForks forks) implements Driver {
  @Override
  public Fork start(PlannedPoint participant, int number) throws ForkFailure {
    return forks.start(participant, number, List.of(), Timeouts.LONGEST);
  }

  @Override
  public Measurement measure(PlannedPoint participant) throws ForkFailure {
    return inOneFork(participant, 0);
  }

  @Override
  public Map<String, Measurement> measureTogether(List<PlannedPoint> participants)
      throws ForkFailure {
    Map<String, TaskMeasurement> measured = runInNewFork(participants, 1);
    return participants.stream()
        .map(PlannedPoint::rowName)
        .collect(
            toMap(RowName::id, name -> requireNonNull(measured.get(name.participant())).numbers()));
  }

  @Override
  public Measurement inOneFork(PlannedPoint participant, int number) throws ForkFailure {
    // The run before the pairs had the first number.
    return runInNewFork(List.of(participant), number + 1).values().iterator().next().numbers();
  }

  @Override
  public ProfiledWork runOnce(Fork fork, PlannedPoint participant) throws ForkFailure {
    long start = System.nanoTime();
    TaskAccumulator tasks =
        runIn(fork, List.of(participant)).values().iterator().next().accumulator();
    long nanos = tasks.timing().map(Timing::nanos).orElse(System.nanoTime() - start);
    return new ProfiledWork(Math.max(1, tasks.passed()), Math.max(1, nanos), Optional.empty());
  }

  /** Returns a participant's measurement, which has no tasks yet. */
  TaskMeasurement measurementOf(PlannedPoint participant) {
    PlannedPoint.TaskEntry taskEntry = participant.taskEntry().orElseThrow();
    TaskDeclaration declared = taskEntry.task().declared();
    UnaryOperator<String> scrubber = scrubberOf(participant);
    return new TaskMeasurement(
        new TaskAccumulator(
            TaskResult.blank(
                declared.slug(),
                taskEntry.shownName(),
                taskEntry.task().name().orElse(null),
                Values.mapText(declared.dimensions(), scrubber),
                taskEntry.task().setup(forks.launcher().secrets()::redactFlags),
                declared.scoring().orElse(null),
                declared.display())),
        scrubber);
  }

  /** Hides what is secret in a point's forks, wherever it appears in text. */
  UnaryOperator<String> scrubberOf(PlannedPoint point) {
    return point.hidingItsSecrets(forks.launcher()).scrubber(point.declaration().jvmArgs());
  }

  private Map<String, TaskMeasurement> runInNewFork(List<PlannedPoint> participants, int number)
      throws ForkFailure {
    try (Fork fork = start(participants.get(0), number)) {
      prepare(fork, participants.get(0));
      Map<String, TaskMeasurement> measured = runIn(fork, participants);
      fork.finish();
      return measured;
    }
  }

  /** Returns what each participant measured, by its name. */
  private Map<String, TaskMeasurement> runIn(Fork prepared, List<PlannedPoint> participants)
      throws ForkFailure {
    Map<String, TaskMeasurement> measured = new LinkedHashMap<>();
    participants.forEach(each -> measured.put(each.rowName().participant(), measurementOf(each)));
    ForkCommand.RunTasks command =
        participants
            .get(0)
            .taskEntry()
            .orElseThrow()
            .task()
            .command(
                List.copyOf(measured.keySet()),
                measured.values().iterator().next().accumulator().rules(),
                LogEntry.Level.ERROR,
                true);
    try {
      prepared.ask(
          command,
          Reply.Done.class,
          news -> participantOf(news).map(measured::get).ifPresent(own -> own.add(news)));
    } catch (TaskAccumulator.Overfull e) {
      throw ForkFailure.stopped(requireNonNull(e.getMessage()));
    }
    return measured;
  }

  private static Optional<String> participantOf(Reply news) {
    if (news instanceof Reply.TaskEnded ended) {
      return Optional.of(ended.attempt().participant());
    }
    return news instanceof Reply.CyclesEnded batch
        ? Optional.of(batch.participant())
        : Optional.empty();
  }
}
