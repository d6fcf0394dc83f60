package io.github.benchsuite.internal.driving;

import io.github.benchsuite.TaskOrder;
import io.github.benchsuite.internal.task.Schedule;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Starts each task of a schedule at its time, on a thread that is already waiting for it. */
final class Scheduler implements AutoCloseable {
  /** Runs one task. What it throws ends the whole schedule. */
  interface Runner {
    void run(String participant, int taskIndex, String phase) throws Exception;
  }

  /** One of the tasks that may be in flight together. */
  private interface Slot {
    void run(int number) throws Exception;
  }

  private final Schedule schedule;
  private final Runner runner;
  private final ThreadPoolExecutor threads;
  private final long origin = System.nanoTime();

  Scheduler(Schedule schedule, Runner runner) {
    this.schedule = schedule;
    this.runner = runner;
    int widest =
        schedule.order() == TaskOrder.ROUND
            ? schedule.participants().size()
            : schedule.phases().stream().mapToInt(Schedule.Phase::iterations).max().orElseThrow();
    int size = Math.min(schedule.concurrency(), widest);
    this.threads =
        new ThreadPoolExecutor(
            size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Threads.named("task"));
  }

  void run() throws Exception {
    threads.prestartAllCoreThreads();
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
    threads.shutdown();
  }

  private void inRounds() throws Exception {
    List<String> participants = schedule.participants();
    int rounds = 0;
    for (Schedule.Phase phase : schedule.phases()) {
      for (int i = 0; i < phase.iterations(); i++) {
        int round = rounds++;
        waitUntil(round == 0 ? 0 : now() + schedule.stagger().toNanos());
        together(
            participants.size(), slot -> runner.run(participants.get(slot), round, phase.name()));
      }
    }
  }

  private void allTasksOf(String participant) throws Exception {
    long stagger = schedule.stagger().toNanos();
    long due = 0;
    int tasks = 0;
    for (Schedule.Phase phase : schedule.phases()) {
      // After a slow phase the stagger starts anew, or the overdue tasks would come as a burst.
      long start = Math.max(due, now());
      int first = tasks;
      together(
          phase.iterations(),
          slot -> {
            waitUntil(start + slot * stagger);
            runner.run(participant, first + slot, phase.name());
          });
      due = start + phase.iterations() * stagger;
      tasks += phase.iterations();
    }
  }

  /** Starts the slots in order as threads come free, and returns when all have ended. */
  private void together(int slots, Slot slot) throws Exception {
    AtomicInteger next = new AtomicInteger();
    Callable<Boolean> worker =
        () -> {
          try {
            for (int number; (number = next.getAndIncrement()) < slots; ) {
              slot.run(number);
            }
            return true;
          } finally {
            next.set(slots);
          }
        };
    int workers = Math.min(slots, schedule.concurrency());
    for (Future<Boolean> ended : threads.invokeAll(Collections.nCopies(workers, worker))) {
      Threads.resultOf(ended);
    }
  }

  private long now() {
    return System.nanoTime() - origin;
  }

  /** An interrupt that a task left behind is no concern of the next one. */
  private void waitUntil(long time) {
    do {
      LockSupport.parkNanos(time - now());
    } while (Thread.interrupted() || now() < time);
  }
}
