package io.github.benchsuite;

import java.time.Duration;

/** How the JVM of a task benchmark is run. Users do not implement this interface. */
public interface TaskOptions {
  /** Limits the whole benchmark, which otherwise has no limit. The {@code timeout} setting wins. */
  TaskOptions timeout(Duration limit);

  /** Adds arguments for this benchmark's JVM. */
  TaskOptions jvmArgs(String... arguments);
}
