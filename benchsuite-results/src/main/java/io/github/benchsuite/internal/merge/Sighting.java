package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.WorkloadSetup;
import io.github.benchsuite.internal.workload.Client;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A row, and the piece that has it. */
record Sighting(Piece.OfRows piece, Row row) {
  Optional<WorkloadSetup.Projection> share() {
    return Optional.ofNullable(row.task()).flatMap(TaskResult::share);
  }

  TaskResult task() {
    return requireNonNull(row.task());
  }

  /** What a run of the same process again would have in common with it. */
  List<Optional<Client>> process() {
    return List.of(
        Optional.ofNullable(piece.part().shard()),
        share()
            .map(WorkloadSetup.Projection::client)
            .or(() -> Optional.ofNullable(piece.part().client())));
  }

  /** Whether the tasks of both were running at some moment. */
  boolean ranBeside(Sighting other) {
    return startedBeforeTheEndOf(other) && other.startedBeforeTheEndOf(this);
  }

  private boolean startedBeforeTheEndOf(Sighting other) {
    Instant start = task().startedAt();
    return start != null && other.task().endedAt().filter(start::isBefore).isPresent();
  }
}
