package io.github.benchsuite.internal.driving;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.Metric;
import io.github.benchsuite.Participant;
import io.github.benchsuite.Task;
import io.github.benchsuite.TaskOrder;
import io.github.benchsuite.TaskOutcome;
import io.github.benchsuite.TaskRecord;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.task.Schedule;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import io.github.benchsuite.internal.wire.Command;
import io.github.benchsuite.internal.wire.Reply;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Takes one task benchmark through its schedule, and then to its {@code onComplete}. */
public final class TaskDriver<P extends Participant> {
  /** Later failures are only in their records, or a broken service would fill the disk. */
  private static final int LOGGED_FAILURES = 100;

  private record Outcome(
      String runId, Optional<URI> dashboardUrl, Map<String, List<TaskRecord>> records)
      implements TaskOutcome {}

  private final TaskDraft<P> config;
  private final Task<P> task;
  private final Command.RunTasks command;
  private final Consumer<Reply> controller;
  private final Predicate<Throwable> isFatal;
  private final Map<String, RunningTask.Lane<P>> lanes = new LinkedHashMap<>();
  private final Collection<TaskRecord> kept = new ConcurrentLinkedQueue<>();
  private final AtomicInteger failures = new AtomicInteger();

  /** What a task throws is its own failure, unless it is fatal and so ends them all. */
  public TaskDriver(
      TaskDraft<P> config,
      Task<P> task,
      Command.RunTasks command,
      Consumer<Reply> controller,
      Predicate<Throwable> isFatal) {
    this.config = config;
    this.task = task;
    this.command = command;
    this.controller = controller;
    this.isFatal = isFatal;
    for (String name : command.schedule().participants()) {
      lanes.put(
          name,
          new RunningTask.Lane<>(
              config.participant(name), command.flags(), new ConcurrentHashMap<>()));
    }
  }

  public void run() throws Exception {
    rehearse();
    try (Scheduler scheduler = new Scheduler(command.schedule(), this::runOne)) {
      scheduler.run();
    }
  }

  public void complete(String runId) throws Exception {
    if (config.onComplete.isPresent()) {
      Map<String, List<TaskRecord>> records = new LinkedHashMap<>();
      for (String name : lanes.keySet()) {
        records.put(
            name,
            kept.stream()
                .filter(each -> each.participant().equals(name))
                .sorted(Comparator.comparingInt(TaskRecord::taskIndex))
                .toList());
      }
      config
          .onComplete
          .get()
          .accept(new Outcome(runId, Optional.empty(), Collections.unmodifiableMap(records)));
    }
  }

  private void runOne(String participant, int taskIndex, String phase) throws Exception {
    Logger log = new Logger(participant, taskIndex, command.logLevel(), controller);
    RunningTask.Ended ended =
        new RunningTask<>(requireNonNull(lanes.get(participant)), phase, log).run(task);
    Attempt attempt = ended.attempt();
    Throwable thrown = ended.thrown();
    if (thrown != null && isFatal.test(thrown)) {
      throw new ExecutionException(thrown);
    }
    if (thrown != null && failures.incrementAndGet() <= LOGGED_FAILURES) {
      log.failure(thrown);
    }
    if (config.onComplete.isPresent()) {
      kept.add(new RecordView.OfTask(attempt));
    }
    try {
      attempt = attempt.withExtracted(extractFrom(attempt));
    } finally {
      controller.accept(new Reply.TaskEnded(attempt, ended.spentNanos()));
    }
  }

  private Map<String, Value> extractFrom(Attempt attempt) throws Exception {
    if (config.extractors.isEmpty()
        || !attempt.passes(config.scoring.orElseThrow().requireData())) {
      return Map.of();
    }
    Map<String, Value> values = new LinkedHashMap<>();
    for (Map.Entry<String, Metric.Extractor> metric : config.extractors.entrySet()) {
      values.put(
          metric.getKey(), Values.of(metric.getValue().extract(new RecordView.OfTask(attempt))));
    }
    return values;
  }

  /** Loads our own classes, which would otherwise count as the first task's latency. */
  private static void rehearse() throws Exception {
    Participant nobody = Participant.named("nobody");
    RunningTask.Lane<Participant> lane =
        new RunningTask.Lane<>(nobody, Map.of(), new ConcurrentHashMap<>());
    Task<Participant> task =
        context -> {
          context.step("a", () -> context.measure("b", List.of(1, 1.5, "c", true)));
          context.parallel("a", 1, () -> 0);
          context.log().info("a");
        };
    Schedule once =
        new Schedule(
            List.of(nobody.name()),
            List.of(new Schedule.Phase("", 1)),
            1,
            Duration.ZERO,
            TaskOrder.PARTICIPANT);
    try (Scheduler scheduler =
        new Scheduler(
            once,
            (name, index, phase) ->
                new RunningTask<>(
                        lane, phase, new Logger(name, index, LogEntry.Level.INFO, reply -> {}))
                    .run(task))) {
      scheduler.run();
    }
  }
}
