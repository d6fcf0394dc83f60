package io.github.benchsuite.internal.driving;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Threads that are already waiting when their work comes. */
final class WorkerPool implements AutoCloseable {
  /** One of the jobs that may be in flight together. What it throws ends them all. */
  interface Job {
    void run(long number) throws Exception;
  }

  private final ThreadPoolExecutor threads;

  WorkerPool(int size) {
    this.threads =
        new ThreadPoolExecutor(
            size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Threads.named("task"));
    threads.prestartAllCoreThreads();
  }

  /** Starts so many jobs in order as threads come free, and returns when all have ended. */
  void run(long jobs, Job job) throws Exception {
    AtomicLong next = new AtomicLong();
    Callable<Boolean> worker =
        () -> {
          try {
            for (long number; (number = next.getAndIncrement()) < jobs; ) {
              job.run(number);
            }
            return true;
          } finally {
            next.set(jobs);
          }
        };
    int workers = (int) Math.min(jobs, threads.getCorePoolSize());
    for (Future<Boolean> ended : threads.invokeAll(Collections.nCopies(workers, worker))) {
      Threads.resultOf(ended);
    }
  }

  @Override
  public void close() {
    threads.shutdown();
  }
}
