package io.github.benchsuite.internal.jmh;

import io.github.benchsuite.internal.timing.OwnClock;
import io.github.benchsuite.internal.timing.Stopwatch;
import io.github.benchsuite.internal.timing.ThreadMeters;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * JMH's threads, each of which reads its own meters around an iteration. JMH makes the pool from
 * the name of its class, so the readings are handed over statically. A fork has only one.
 */
public final class Workers extends ThreadPoolExecutor {
  private static final String EXECUTOR = "jmh.executor";
  private static final List<Thread> THREADS = new CopyOnWriteArrayList<>();
  private static final Queue<Shift> SHIFTS = new ConcurrentLinkedQueue<>();
  private static final ThreadLocal<LongSupplier> OWN_CLOCK =
      ThreadLocal.withInitial(OwnClock::ofCurrentThread);
  private static final ThreadLocal<Optional<Integer>> SYSTEM_ID =
      ThreadLocal.withInitial(ThreadMeters::systemThreadId);

  /**
   * One thread's part of an iteration, with its fixtures.
   *
   * @param ownNanos the time less any wait for a core
   */
  record Shift(
      long wallNanos,
      long ownNanos,
      long cpuNanos,
      long allocatedBytes,
      Optional<Integer> systemThreadId) {
    double ownShare() {
      return Math.min(1, (double) ownNanos / (double) wallNanos);
    }
  }

  /** JMH calls this. */
  public Workers(int threads, String benchmark) {
    super(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Workers::newThread);
  }

  /** A benchmark that asks for other threads, such as virtual ones, keeps them. */
  static void offerToJmh() {
    if (System.getProperty(EXECUTOR) == null) {
      System.setProperty(EXECUTOR, "CUSTOM");
      System.setProperty(EXECUTOR + ".class", Workers.class.getName());
    }
  }

  /** Returns the shifts that ended since this was last asked. */
  static List<Shift> takeShifts() {
    List<Shift> shifts = List.copyOf(SHIFTS);
    SHIFTS.clear();
    return shifts;
  }

  /** Of all the threads, so far. */
  static long cpuNanos() {
    long nanos = 0;
    for (Thread thread : THREADS) {
      nanos += ThreadMeters.cpuNanosOf(thread.getId());
    }
    return nanos;
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, Stopwatch.THREAD_PREFIX + (THREADS.size() + 1));
    thread.setDaemon(true);
    THREADS.add(thread);
    return thread;
  }

  @Override
  protected <T> RunnableFuture<T> newTaskFor(Callable<T> iteration) {
    return new FutureTask<>(() -> watch(iteration));
  }

  private static <T> T watch(Callable<T> iteration) throws Exception {
    LongSupplier ownClock = OWN_CLOCK.get();
    long cpu = ThreadMeters.cpuNanos();
    long bytes = ThreadMeters.allocatedBytes();
    long own = ownClock.getAsLong();
    long wall = System.nanoTime();
    T result = iteration.call();
    SHIFTS.add(
        new Shift(
            System.nanoTime() - wall,
            ownClock.getAsLong() - own,
            ThreadMeters.cpuNanos() - cpu,
            ThreadMeters.allocatedBytes() - bytes,
            SYSTEM_ID.get()));
    return result;
  }
}
