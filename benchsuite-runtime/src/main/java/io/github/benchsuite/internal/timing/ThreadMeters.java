package io.github.benchsuite.internal.timing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The JVM's counters for the current thread. Reading them allocates nothing. */
final class ThreadMeters {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private ThreadMeters() {}

  static boolean countsAllocation() {
    return allocatedBytes() >= 0;
  }

  static long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  static long cpuNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }
}
