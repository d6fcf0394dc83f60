package io.github.benchsuite.internal.measure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.scoring.TaskAccumulator;
import io.github.benchsuite.internal.scoring.TaskMeasurement;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.wire.Command;
import io.github.benchsuite.internal.wire.Reply;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a task benchmark again as an ordinary run does, with its participants together in one fork.
 * It keeps no record, and does not call {@code onComplete}.
 */
public final class TaskRerun {
  private TaskRerun() {}

  /** Returns the numbers of each participant, by the id of its row. */
  public static Map<String, Measurement> measure(PointMeter meter, List<PlannedPoint> participants)
      throws ForkFailure {
    PlannedPoint first = participants.get(0);
    Map<String, TaskMeasurement> byParticipant = new LinkedHashMap<>();
    participants.forEach(
        each -> byParticipant.put(each.rowName().participant(), meter.measurementOf(each)));
    Command.RunTasks command =
        first
            .taskEntry()
            .orElseThrow()
            .task()
            .command(
                List.copyOf(byParticipant.keySet()),
                meter.measurementOf(first).accumulator().rules(),
                LogEntry.Level.ERROR,
                true);
    try (Fork fork = meter.start(first, 1)) {
      fork.ask(first.prepare(), Reply.Prepared.class);
      fork.ask(
          command,
          Reply.Done.class,
          news ->
              participantOf(news)
                  .map(byParticipant::get)
                  .ifPresent(measured -> measured.add(news)));
      fork.finish();
    } catch (TaskAccumulator.Overfull e) {
      throw ForkFailure.stopped(requireNonNull(e.getMessage()));
    }
    return participants.stream()
        .map(PlannedPoint::rowName)
        .collect(
            toMap(
                RowName::id,
                name -> requireNonNull(byParticipant.get(name.participant())).numbers()));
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
