package io.github.benchsuite.internal.timing;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What the whole JVM does from one turn to the next, which tells whether it has warmed up. */
public final class Background {
  private static final @Nullable CompilationMXBean COMPILER =
      ManagementFactory.getCompilationMXBean();

  private long compileMillis;
  private long processCpuNanos;

  static long totalCompileMillis() {
    return COMPILER != null && COMPILER.isCompilationTimeMonitoringSupported()
        ? COMPILER.getTotalCompilationTime()
        : 0;
  }

  /** How much the JIT's time grew since it was last asked. */
  public long newCompileMillis() {
    long before = compileMillis;
    compileMillis = totalCompileMillis();
    return compileMillis - before;
  }

  /** The CPU time that the process has used since this was last asked. */
  public long newProcessCpuNanos() {
    long before = processCpuNanos;
    processCpuNanos =
        ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    return processCpuNanos - before;
  }
}
