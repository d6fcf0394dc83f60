package io.github.benchsuite.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.benchsuite.internal.task.Attempt;

/** A line of a task benchmark's records file. */
public record TaskLine(int format, @JsonUnwrapped Attempt task) {
  public static final int FORMAT = 1;

  public static TaskLine of(Attempt task) {
    return new TaskLine(FORMAT, task);
  }
}
