package io.github.benchsuite;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A task that has ended. Users do not implement this interface. */
public interface TaskRecord {
  /** The name of its participant. */
  String participant();

  /** As {@link TaskContext#taskIndex}. */
  int taskIndex();

  /** As {@link TaskContext#cycle}. */
  long cycle();

  /** Whether it ended without an exception. */
  boolean succeeded();

  /** How long it took. */
  double latencyMs();

  /** The code of its {@link TaskError}, or the class of another exception. */
  Optional<String> errorCode();

  /** What it threw. */
  Optional<String> error();

  /** What it measured outside its steps, like {@link StepRecord#data}, and its {@code phase}. */
  Map<String, @Nullable Object> data();

  /** Its steps, in the order in which they started. */
  List<StepRecord> steps();
}
