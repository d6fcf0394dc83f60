package io.github.benchsuite.internal.task;

import io.github.benchsuite.TaskOrder;
import java.time.Duration;
import java.util.List;

/** Which tasks run, and when. */
public record Schedule(
    List<String> participants,
    List<Phase> phases,
    int concurrency,
    Duration stagger,
    TaskOrder order) {
  /** The data key under which a record names its phase. */
  public static final String PHASE = "phase";

  /** So many tasks for each participant. A benchmark without phases has one with an empty name. */
  public record Phase(String name, int iterations) {}

  public long tasksOfEach() {
    return phases.stream().mapToLong(Phase::iterations).sum();
  }
}
