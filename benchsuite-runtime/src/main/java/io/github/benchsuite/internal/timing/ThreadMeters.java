package io.github.benchsuite.internal.timing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The JVM's counters for threads. Reading those of the current one allocates nothing. */
public final class ThreadMeters {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private ThreadMeters() {}

  static boolean countsAllocation() {
    return allocatedBytes() >= 0;
  }

  static long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  public static long cpuNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }

  /** Of the other Java threads that are alive, which leaves out the JIT and the collector. */
  public static long othersCpuNanos() {
    long nanos = 0;
    for (long id : THREADS.getAllThreadIds()) {
      if (id != Thread.currentThread().getId()) {
        nanos += cpuNanosOf(id);
      }
    }
    return nanos;
  }

  static long cpuNanosOf(long threadId) {
    return Math.max(0, THREADS.getThreadCpuTime(threadId));
  }
}
