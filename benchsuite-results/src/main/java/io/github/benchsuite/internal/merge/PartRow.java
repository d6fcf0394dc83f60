package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.WorkloadSetup;
import io.github.benchsuite.internal.workload.Client;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A row, and the input that has it. */
record PartRow(InputPart.OfRows input, Row row) {
  Optional<WorkloadSetup.Projection> share() {
    return Optional.ofNullable(row.task()).flatMap(TaskResult::share);
  }

  TaskResult task() {
    return requireNonNull(row.task());
  }

  /** What a run of the same process again would have in common with it. */
  List<Optional<Client>> process() {
    return List.of(
        Optional.ofNullable(input.part().shard()),
        share()
            .map(WorkloadSetup.Projection::client)
            .or(() -> Optional.ofNullable(input.part().client())));
  }

  /** Whether the tasks of both were running at some moment. */
  boolean ranBeside(PartRow other) {
    return startedBeforeTheEndOf(other) && other.startedBeforeTheEndOf(this);
  }

  private boolean startedBeforeTheEndOf(PartRow other) {
    Instant start = task().startedAt();
    return start != null && other.task().endedAt().filter(start::isBefore).isPresent();
  }
}
