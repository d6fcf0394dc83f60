package io.github.benchsuite.internal.timing;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One side of a paired comparison. It takes hundreds of turns a second, so a turn does little
 * besides the calls, and the slower questions are asked apart.
 */
public final class ShortTurns {
  /** What makes the calls. */
  public interface Caller {
    Calls call(ForkCommand.TakeShortTurn turn) throws Exception;

    /** What the operating system calls the thread that makes them, if it says. */
    Optional<Integer> systemThreadId();

    /** The CPU time so far of threads that only work in its turns, other than the current one. */
    default long ownThreadsCpuNanos() {
      return 0;
    }
  }

  /** The calls of one turn, in the terms of {@link Reply.ShortTurn}. */
  public record Calls(
      long count, long nanos, long busyNanos, long cpuNanos, Optional<Long> allocatedBytes) {}

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Caller caller;
  private final Thread listener;
  private List<ProcessHandle> children = List.of();
  private int liveThreadsAtLastEnd;
  private long lastEnd = System.nanoTime();
  private long othersCpuAtLastEnd;

  /** The listener's work is not the benchmark's. */
  public ShortTurns(Caller caller, Thread listener) {
    this.caller = caller;
    this.listener = listener;
    this.othersCpuAtLastEnd = othersCpuNanos();
  }

  /** Times one batch. */
  public Reply.ShortTurn take(ForkCommand.TakeShortTurn turn) throws Exception {
    long idleNanos = System.nanoTime() - lastEnd;
    long othersCpuAtStart = othersCpuNanos();
    // A thread that has ended took its CPU time with it, so it counts as busy all the while.
    long idleCpuNanos =
        threads.getThreadCount() < liveThreadsAtLastEnd
            ? idleNanos
            : othersCpuAtStart - othersCpuAtLastEnd;
    long compiledBefore = Background.totalCompileMillis();
    Calls calls = caller.call(turn);
    long compileMillis = Background.totalCompileMillis() - compiledBefore;
    liveThreadsAtLastEnd = threads.getThreadCount();
    othersCpuAtLastEnd = othersCpuNanos();
    lastEnd = System.nanoTime();
    // The sum falls when a thread ends, and a clock too coarse for the calls reads 0.
    return new Reply.ShortTurn(
        calls.count(),
        Math.max(1, calls.nanos()),
        Math.max(1, calls.busyNanos()),
        calls.cpuNanos(),
        Math.max(0, othersCpuAtLastEnd - othersCpuAtStart),
        calls.allocatedBytes(),
        compileMillis,
        idleNanos,
        Math.max(0, idleCpuNanos));
  }

  /**
   * What the JVM has done so far besides the calls. If they start processes, their thread is not
   * named, since those would inherit its one core.
   */
  public Reply.Vitals vitals() {
    boolean startsProcesses = LiveThreads.haveStartedProcesses();
    if (startsProcesses) {
      long before = childrenCpuNanos();
      children = ProcessHandle.current().descendants().toList();
      othersCpuAtLastEnd += childrenCpuNanos() - before;
    }
    return new Reply.Vitals(
        Background.totalCompileMillis(),
        threads.getTotalStartedThreadCount(),
        startsProcesses ? Optional.empty() : caller.systemThreadId());
  }

  private long othersCpuNanos() {
    return ThreadMeters.othersCpuNanos()
        + childrenCpuNanos()
        - ThreadMeters.cpuNanosOf(listener.getId())
        - caller.ownThreadsCpuNanos();
  }

  private long childrenCpuNanos() {
    long nanos = 0;
    for (ProcessHandle child : children) {
      nanos += child.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    }
    return nanos;
  }
}
