package io.github.benchsuite.internal.timing;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The JVM's counters for threads. Reading those of the current one allocates nothing. */
public final class ThreadMeters {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private ThreadMeters() {}

  /** A difference of {@link #allocatedBytes}, unless this JVM does not count them. */
  public static Optional<Long> ifCounted(long bytes) {
    return allocatedBytes() >= 0 ? Optional.of(bytes) : Optional.empty();
  }

  public static long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  public static long cpuNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }

  /**
   * The CPU time of the other Java threads that are alive, which leaves out the JIT and the
   * collector.
   */
  public static long othersCpuNanos() {
    long nanos = 0;
    for (long id : THREADS.getAllThreadIds()) {
      if (id != Thread.currentThread().getId()) {
        nanos += cpuNanosOf(id);
      }
    }
    return nanos;
  }

  public static long cpuNanosOf(long threadId) {
    return Math.max(0, THREADS.getThreadCpuTime(threadId));
  }

  /** What the operating system calls the current thread, if it says. */
  public static Optional<Integer> systemThreadId() {
    try {
      String link = Files.readSymbolicLink(Path.of("/proc/thread-self")).toString();
      return Optional.of(Integer.parseInt(link.substring(link.lastIndexOf('/') + 1)));
    } catch (IOException notLinux) {
      return Optional.empty();
    }
  }
}
