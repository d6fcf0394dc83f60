package io.github.benchsuite.internal.timing;

/** Calls an operation and times the calls. */
interface Loop extends AutoCloseable {
  /** Makes this many calls on each of the loop's threads. */
  Batch run(long calls) throws Exception;

  @Override
  default void close() {}
}
