package io.github.benchsuite.internal.driving;

import io.github.benchsuite.TaskOrder;
import io.github.benchsuite.internal.task.Schedule;
import java.util.List;

/** Starts each task of a schedule at its time. */
final class Scheduler implements AutoCloseable {
  /** Runs one task. What it throws ends the whole schedule. */
  interface Runner {
    void run(String participant, int taskIndex, String phase) throws Exception;
  }

  private final Schedule schedule;
  private final Runner runner;
  private final WorkerPool pool;
  private final Pace pace = new Pace();

  Scheduler(Schedule schedule, Runner runner) {
    this.schedule = schedule;
    this.runner = runner;
    int widest =
        schedule.order() == TaskOrder.ROUND
            ? schedule.participants().size()
            : schedule.phases().stream().mapToInt(Schedule.Phase::iterations).max().orElseThrow();
    this.pool = new WorkerPool(Math.min(schedule.concurrency(), widest));
  }

  void run() throws Exception {
    if (schedule.order() == TaskOrder.ROUND) {
      inRounds();
    } else {
      for (String participant : schedule.participants()) {
        allTasksOf(participant);
      }
    }
  }

  @Override
  public void close() {
    pool.close();
  }

  private void inRounds() throws Exception {
    List<String> participants = schedule.participants();
    int rounds = 0;
    for (Schedule.Phase phase : schedule.phases()) {
      for (int i = 0; i < phase.iterations(); i++) {
        int round = rounds++;
        pace.waitUntil(round == 0 ? 0 : pace.now() + schedule.stagger().toNanos());
        pool.run(
            participants.size(),
            slot -> runner.run(participants.get((int) slot), round, phase.name()));
      }
    }
  }

  private void allTasksOf(String participant) throws Exception {
    long stagger = schedule.stagger().toNanos();
    long due = 0;
    int tasks = 0;
    for (Schedule.Phase phase : schedule.phases()) {
      // After a slow phase the stagger starts anew, or the overdue tasks would come as a burst.
      long start = Math.max(due, pace.now());
      int first = tasks;
      pool.run(
          phase.iterations(),
          slot -> {
            pace.waitUntil(start + slot * stagger);
            runner.run(participant, first + (int) slot, phase.name());
          });
      due = start + phase.iterations() * stagger;
      tasks += phase.iterations();
    }
  }
}
