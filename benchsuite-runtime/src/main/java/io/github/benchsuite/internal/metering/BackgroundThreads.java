package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.agent.Agent;
import io.github.benchsuite.internal.agent.Count;
import io.github.benchsuite.internal.timing.LiveThreads;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * The threads beside the one that calls a gate's function. A count waits for those that the
 * function left work with, and leaves out those that are always busy.
 */
final class BackgroundThreads {
  /** A thread that a first call set to work for longer than this is taken never to stop. */
  static final Duration LONGEST_BACKLOG = Duration.ofSeconds(3);

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** More than a pool's threads need to go back to sleep, or to poll now and then. */
  private static final long BUSY_UNITS_PER_MILLI = 100;

  private static final long LOOK_MILLIS = 200;
  private static final long GLANCE_MILLIS = 20;
  private static final long REST_POLL_NANOS = 50_000;

  /** So many glances in a row may find a thread ready to run that counts nothing. */
  private static final int MOST_GLANCES_AT_A_STALL = 50;

  private final Set<Thread> ignored = new HashSet<>(Agent.firstThreads());

  /** The current thread is the one that calls the function. */
  BackgroundThreads() {
    LiveThreads.all().stream().filter(LiveThreads::isOwn).forEach(ignored::add);
    ignored.remove(Thread.currentThread());
  }

  /** The threads to leave out of a count. */
  Set<Thread> ignored() {
    return ignored;
  }

  /** Leaves out the threads that work while the function does not, and says if there were any. */
  boolean ignoreBusy() throws InterruptedException {
    if (counted().isEmpty()) {
      return false;
    }
    // One that was only slow to start or to wind down is quiet by the second look.
    Set<Thread> busy = new HashSet<>(busy());
    if (!busy.isEmpty()) {
      busy.retainAll(busy());
    }
    return ignored.addAll(busy);
  }

  /**
   * Waits until the threads have done what a pass left them, and returns the units of the running
   * count up to then. It is empty if they are still at work at the limit.
   */
  OptionalLong unitsOnceIdle(Count count, Duration limit) throws InterruptedException {
    long units = count.total();
    int stalls = 0;
    for (long waited = 0; !counted().isEmpty(); waited += GLANCE_MILLIS) {
      if (waited > limit.toMillis()) {
        return OptionalLong.empty();
      }
      Thread.sleep(GLANCE_MILLIS);
      long total = count.total();
      if (total - units > BUSY_UNITS_PER_MILLI * GLANCE_MILLIS) {
        units = total;
        stalls = 0;
      } else if (!anyIsReadyToRun() || ++stalls > MOST_GLANCES_AT_A_STALL) {
        return OptionalLong.of(units);
      }
    }
    return OptionalLong.of(count.total());
  }

  /**
   * Waits a given time, and then while any thread is ready to run. It is less sure than {@link
   * #unitsOnceIdle}, and quick enough for thousands of calls.
   */
  void awaitRest(long firstMillis) throws InterruptedException {
    long end = System.nanoTime() + LONGEST_BACKLOG.toNanos();
    Thread.sleep(counted().isEmpty() ? 0 : firstMillis);
    while (anyIsReadyToRun() && System.nanoTime() < end) {
      LockSupport.parkNanos(REST_POLL_NANOS);
    }
  }

  /** How often the current thread has waited for another so far. */
  static long waitsOfCaller() {
    return THREADS.getThreadInfo(Thread.currentThread().getId()).getWaitedCount();
  }

  private List<Thread> busy() throws InterruptedException {
    Count idle = Count.without(ignored);
    idle.start();
    try {
      Thread.sleep(LOOK_MILLIS);
    } finally {
      Count.stop();
    }
    return idle.helpersOver(BUSY_UNITS_PER_MILLI * LOOK_MILLIS);
  }

  /** On a busy machine, a thread that has work may get no core for a whole glance. */
  private boolean anyIsReadyToRun() {
    return counted().stream()
        .map(thread -> THREADS.getThreadInfo(thread.getId()))
        .filter(Objects::nonNull)
        .filter(info -> !info.isInNative())
        .map(ThreadInfo::getThreadState)
        .anyMatch(Thread.State.RUNNABLE::equals);
  }

  private List<Thread> counted() {
    return LiveThreads.all().stream()
        .filter(thread -> !LiveThreads.isOwn(thread) && !LiveThreads.isTheJvms(thread))
        .filter(thread -> !ignored.contains(thread) && !thread.equals(Thread.currentThread()))
        .toList();
  }
}
