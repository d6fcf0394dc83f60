package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.WorkloadSetup;
import io.github.benchsuite.internal.workload.Client;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

  /** Adds a problem if this row's tasks cannot be those of an earlier one, run again. */
  void checkReplacing(PartRow earlier, MergeProblems problems) {
    if (row.task() == null || earlier.row.task() == null) {
      return;
    }
    if (ranBeside(earlier)) {
      problems.overlap(row.benchmarkId(), Stream.of(earlier.input, input));
    } else if (earlier.share().isEmpty() && share().isEmpty()) {
      problems.agree(
          row.benchmarkId(),
          "setup",
          List.of(earlier, this),
          PartRow::input,
          each -> each.task().setup());
    }
  }

  /** Whether the tasks of both were running at some moment. */
  private boolean ranBeside(PartRow other) {
    return startedBeforeTheEndOf(other) && other.startedBeforeTheEndOf(this);
  }

  private boolean startedBeforeTheEndOf(PartRow other) {
    Instant start = task().startedAt();
    return start != null && other.task().endedAt().filter(start::isBefore).isPresent();
  }
}
