package io.github.benchsuite.internal.timing;

import com.sun.management.ThreadMXBean;
import io.github.benchsuite.internal.wire.Reply;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * One side of a paired comparison. It takes hundreds of turns a second, so a turn does little
 * besides the calls, and the slower questions are asked apart.
 */
public final class ShortTurns {
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final LongSupplier ownClock = OwnClock.ofCurrentThread();

  private final Optional<Integer> systemThreadId = systemThreadId();
  private final Loop loop;
  private final Thread listener;
  private long lastEnd = System.nanoTime();
  private long othersCpuAtLastEnd;

  ShortTurns(Loop loop, Thread listener) {
    this.loop = loop;
    this.listener = listener;
    this.othersCpuAtLastEnd = othersCpuNanos();
  }

  /** Times one batch. */
  public Reply.ShortTurn take(long loops) throws Exception {
    long idleNanos = System.nanoTime() - lastEnd;
    long othersCpuAtStart = othersCpuNanos();
    long idleCpuNanos = othersCpuAtStart - othersCpuAtLastEnd;
    long start = ownClock.getAsLong();
    Batch batch = loop.run(loops, ownClock);
    long busyNanos = ownClock.getAsLong() - start;
    othersCpuAtLastEnd = othersCpuNanos();
    lastEnd = System.nanoTime();
    // The sum falls when a thread ends, and a clock too coarse for the calls reads 0.
    return new Reply.ShortTurn(
        Math.max(1, batch.nanos()),
        Math.max(1, Math.max(batch.nanos(), busyNanos)),
        batch.cpuNanos(),
        Math.max(0, othersCpuAtLastEnd - othersCpuAtStart),
        ThreadMeters.countsAllocation() ? Optional.of(batch.allocatedBytes()) : Optional.empty(),
        idleNanos,
        Math.max(0, idleCpuNanos));
  }

  /** What the JVM has done so far besides the calls. */
  public Reply.Vitals vitals() {
    return new Reply.Vitals(
        Stopwatch.totalCompileMillis(), threads.getTotalStartedThreadCount(), systemThreadId);
  }

  private long othersCpuNanos() {
    return ThreadMeters.othersCpuNanos() - ThreadMeters.cpuNanosOf(listener.getId());
  }

  private static Optional<Integer> systemThreadId() {
    try {
      String link = Files.readSymbolicLink(Path.of("/proc/thread-self")).toString();
      return Optional.of(Integer.parseInt(link.substring(link.lastIndexOf('/') + 1)));
    } catch (IOException notLinux) {
      return Optional.empty();
    }
  }
}
