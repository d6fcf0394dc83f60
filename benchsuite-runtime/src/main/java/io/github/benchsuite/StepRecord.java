package io.github.benchsuite;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A step that has ended. Users do not implement this interface. */
public interface StepRecord {
  /** The step's name. */
  String name();

  /** Whether it ended without an exception. */
  boolean succeeded();

  /** How long it took. */
  double latencyMs();

  /** The code of its {@link TaskError}, or the class of another exception. */
  Optional<String> errorCode();

  /** What it threw. */
  Optional<String> error();

  /** What it measured: nulls, booleans, numbers, strings, and lists and maps of those. */
  Map<String, @Nullable Object> data();
}
