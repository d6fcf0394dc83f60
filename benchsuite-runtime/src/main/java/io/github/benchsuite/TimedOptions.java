package io.github.benchsuite;

import java.time.Duration;

/** Adjusts a timed benchmark that was just declared. Users do not implement this interface. */
public interface TimedOptions {
  /**
   * Builds a new input, untimed, for every call. Use it when the operation changes its input. For
   * very short operations several inputs are built ahead, so they must not share changing state.
   */
  TimedOptions freshInput();

  /** Limits how long one fork may work. The {@code timeout} setting overrides this. */
  TimedOptions timeout(Duration limit);

  /** Adds arguments to this benchmark's JVMs. The {@code jvmArgs} setting comes after them. */
  TimedOptions jvmArgs(String... arguments);

  /**
   * Calls the operation on several threads at once. They share one fixture, and the reported time
   * is that of one call on one thread.
   */
  TimedOptions threads(int count);

  /** Times one cold call in each fork, with no warm-up. */
  TimedOptions singleShot();

  /** Declares that this holds a port or a file, so that two copies are never alive at once. */
  TimedOptions exclusive();
}
