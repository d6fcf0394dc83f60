package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Demands;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowBuilder;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.WorkloadSetup;
import io.github.benchsuite.internal.scoring.TaskAccumulator;
import io.github.benchsuite.internal.scoring.TaskMeasurement;
import io.github.benchsuite.internal.scoring.TaskWarnings;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.workload.Client;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes one row of what the clients of a split workload have for one participant. */
final class ClientMerge {
  /** Clients ran together if they all took at most so many times as long as the slowest. */
  private static final double TOGETHER = 1.25;

  private static final List<Map.Entry<String, Function<PartRow, @Nullable Object>>> TRAITS =
      List.of(
          trait("number of clients", part -> part.share().orElseThrow().client().count()),
          trait("method of splitting", part -> part.share().orElseThrow().split()),
          trait("cycles", part -> workloadOf(part).cycles()),
          trait("stride", part -> workloadOf(part).stride()),
          trait("rate", part -> workloadOf(part).rate()),
          trait("duration", part -> workloadOf(part).durationMs()),
          trait("warm-up", part -> workloadOf(part).warmupMs()),
          trait(
              "limits",
              part ->
                  Optional.ofNullable(part.task().demands())
                      .map(Demands::limits)
                      .orElse(List.of())),
          trait("bindings", part -> workloadOf(part).bindings()),
          trait("concurrency", part -> part.task().setup().concurrency()),
          trait("flags", part -> part.task().setup().flags()),
          trait("scoring", part -> part.task().scoring()));

  private final List<PartRow> parts;
  private final Row first;
  private final MergeProblems problems;

  private ClientMerge(List<PartRow> parts, MergeProblems problems) {
    this.parts =
        parts.stream().sorted(Comparator.comparing(part -> clientOf(part).number())).toList();
    this.first = this.parts.get(0).row();
    this.problems = problems;
  }

  /** Returns the merged row, or adds a fault to the problems and returns empty. */
  static Optional<Row> of(List<PartRow> parts, MergeProblems problems) {
    ClientMerge merge = new ClientMerge(parts, problems);
    return merge.isWhole()
        ? merge.skippedRate().or(() -> merge.sum().map(merge::row))
        : Optional.empty();
  }

  /** A rate that one client left out never ran in full. It has failed if another's share did. */
  private Optional<Row> skippedRate() {
    List<Row> rows = parts.stream().map(PartRow::row).toList();
    if (rows.stream().noneMatch(Row::isSparedRate)) {
      return Optional.empty();
    }
    return rows.stream()
        .filter(row -> row.status() != Row.Status.OK)
        .min(Comparator.comparing(Row::isSparedRate))
        .map(row -> row.with(row.metrics(), null, definition()));
  }

  private boolean isWhole() {
    String id = first.benchmarkId();
    if (!TRAITS.stream()
        .allMatch(
            trait -> problems.agree(id, trait.getKey(), parts, PartRow::input, trait.getValue()))) {
      return false;
    }
    List<List<PartRow>> twice =
        parts.stream().collect(groupingBy(ClientMerge::clientOf)).values().stream()
            .filter(same -> same.size() > 1)
            .toList();
    twice.forEach(same -> problems.overlap(id, same.stream().map(PartRow::input)));
    List<PartRow> unfinished =
        parts.stream().allMatch(part -> part.row().status() == Row.Status.SKIPPED)
            ? List.of()
            : parts.stream().filter(ClientMerge::isUnfinished).toList();
    for (PartRow part : unfinished) {
      problems.fault(
          id
              + ": there is a gap, since client "
              + clientOf(part)
              + " in "
              + part.input().file()
              + " ran "
              + tasksOf(part)
              + " of its "
              + Quantities.count(workloadOf(part).ownCycles(), "cycle")
              + "."
              + (part.row().error() == null ? "" : " It " + part.row().error()));
    }
    return problems.complete(id, "client", parts.stream().map(ClientMerge::clientOf).toList())
        && twice.isEmpty()
        && unfinished.isEmpty();
  }

  private static boolean isUnfinished(PartRow part) {
    return !part.row().isSparedRate()
        && part.task().ranToItsEnd() == null
        && tasksOf(part) != workloadOf(part).ownCycles();
  }

  private Optional<Measurement> sum() {
    TaskAccumulator accumulator = new TaskAccumulator(definition());
    for (PartRow part : parts) {
      try {
        accumulator.add(part.task(), Optional.ofNullable(part.row().timing()));
      } catch (IllegalArgumentException | TaskAccumulator.Overfull e) {
        problems.fault(
            first.benchmarkId()
                + " in "
                + part.input().file()
                + " cannot be added: "
                + e.getMessage());
        return Optional.empty();
      }
    }
    try {
      return Optional.of(new TaskMeasurement(accumulator, UnaryOperator.identity()).inFull());
    } catch (IllegalArgumentException e) {
      problems.fault(first.benchmarkId() + " has a limit that cannot be read. " + e.getMessage());
      return Optional.empty();
    }
  }

  /** A dimension such as the region may differ from client to client, and is then left out. */
  private TaskResult definition() {
    TaskResult task = parts.get(0).task();
    Map<String, Value> shared = new LinkedHashMap<>(task.dimensions());
    parts.forEach(part -> shared.entrySet().retainAll(part.task().dimensions().entrySet()));
    return task.blankWhole(shared);
  }

  private Row row(Measurement sum) {
    Optional<Measurement.Failure> failure =
        parts.stream()
            .filter(part -> part.row().status() != Row.Status.OK)
            .findFirst()
            .map(
                part ->
                    new Measurement.Failure(
                        part.row().status(),
                        part.row().error() + " That is from " + part.input().file() + "."))
            .or(sum::failure);
    Map<String, Double> metrics = new LinkedHashMap<>();
    first
        .points()
        .forEach(point -> metrics.put(point.axis(), requireNonNullElse(point.value(), 0.0)));
    metrics.putAll(sum.values());
    return RowBuilder.builder(first)
        .status(failure.map(Measurement.Failure::status).orElse(Row.Status.OK))
        .error(failure.map(Measurement.Failure::cause).orElse(null))
        .warnings(warnings(sum))
        .metrics(metrics)
        .directions(sum.directions().isEmpty() ? null : sum.directions())
        .timing(sum.timing().orElse(null))
        .task(sum.task().orElseThrow())
        .build();
  }

  /** What a client's numbers said is now said of the sum. */
  private List<String> warnings(Measurement sum) {
    Set<String> warnings = new LinkedHashSet<>(sum.warnings());
    for (PartRow part : parts) {
      List<String> ofItsNumbers = TaskWarnings.of(part.task());
      part.row().warnings().stream()
          .filter(warning -> !ofItsNumbers.contains(warning))
          .forEach(warnings::add);
    }
    double longest =
        parts.stream()
            .mapToDouble(part -> requireNonNullElse(part.task().elapsedMs(), 0.0))
            .max()
            .orElseThrow();
    if (sum.task()
        .map(TaskResult::elapsedMs)
        .filter(elapsed -> elapsed > TOGETHER * longest)
        .isPresent()) {
      warnings.add(
          "The clients did not run together, so their load was lower than the whole workload's. Give them one startAt.");
    }
    return List.copyOf(warnings);
  }

  private static Map.Entry<String, Function<PartRow, @Nullable Object>> trait(
      String name, Function<PartRow, @Nullable Object> value) {
    return Map.entry(name, value);
  }

  private static WorkloadSetup workloadOf(PartRow part) {
    return requireNonNull(part.task().setup().workload());
  }

  private static Client clientOf(PartRow part) {
    return part.share().orElseThrow().client();
  }

  private static long tasksOf(PartRow part) {
    return part.task().overall() == null ? 0 : part.task().overall().tasks();
  }
}
