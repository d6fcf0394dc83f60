package io.github.benchsuite.internal.timing;

import java.util.function.LongSupplier;

/** Calls an operation and times the calls. */
interface Loop extends AutoCloseable {
  /**
   * Makes this many calls on each of the loop's threads.
   *
   * @param ownClock the calling thread's. Calls count as no longer than it ran around them.
   */
  Batch run(long calls, LongSupplier ownClock) throws Exception;

  @Override
  default void close() {}
}
