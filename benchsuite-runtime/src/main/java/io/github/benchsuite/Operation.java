package io.github.benchsuite;

import org.jspecify.annotations.Nullable;

/** The code that is timed. */
@FunctionalInterface
public interface Operation<T extends @Nullable Object> {
  /** Does the work once and returns its result. */
  @Nullable Object apply(T input) throws Exception;
}
