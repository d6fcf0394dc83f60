package io.github.benchsuite;

import org.jspecify.annotations.Nullable;

/** Builds a sweep's input for one point. It is not timed. */
@FunctionalInterface
public interface Fixture<T extends @Nullable Object> {
  /** Returns the input that the operation receives at this point. */
  T build(ScalePoint point) throws Exception;
}
