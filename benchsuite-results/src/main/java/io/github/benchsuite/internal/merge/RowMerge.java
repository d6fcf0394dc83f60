package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.workload.Client;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Picks or makes one row for each id of each module. */
final class RowMerge {
  private final MergeProblems problems;
  private final List<InputPart.OfRows> inputs;

  /** The rows that count, by module and id. */
  private final Map<List<String>, List<PartRow>> partRows = new LinkedHashMap<>();

  private final Map<String, Set<String>> modulesBySuite = new HashMap<>();

  RowMerge(List<Inputs.Read<Results>> files, MergeProblems problems) {
    this.problems = problems;
    this.inputs = problems.shards(partsIn(files), "rows");
    for (InputPart.OfRows input : inputs) {
      String module = input.part().module();
      for (Row row : input.rows()) {
        partRows
            .computeIfAbsent(List.of(module, row.benchmarkId()), any -> new ArrayList<>())
            .add(new PartRow(input, row));
        modulesBySuite.computeIfAbsent(row.suite(), any -> new HashSet<>()).add(module);
      }
    }
    partRows.replaceAll((key, all) -> latest(all));
  }

  /** Only what could be the same process once more may replace a row. */
  private List<PartRow> latest(List<PartRow> all) {
    List<PartRow> latest = problems.latest(all, PartRow::input, PartRow::process);
    Map<List<Optional<Client>>, PartRow> byProcess =
        latest.stream().collect(toMap(PartRow::process, each -> each));
    for (PartRow earlier : all) {
      PartRow later = requireNonNull(byProcess.get(earlier.process()));
      if (!earlier.input().run().equals(later.input().run())) {
        later.checkReplacing(earlier, problems);
      }
    }
    return latest;
  }

  /**
   * A file that was merged before may be among the inputs, beside the parts that it was made of.
   */
  private static List<InputPart.OfRows> partsIn(List<Inputs.Read<Results>> files) {
    Map<String, InputPart.OfRows> byRun = new LinkedHashMap<>();
    for (Inputs.Read<Results> file :
        files.stream()
            .sorted(Comparator.comparing(each -> each.content().runs().size()))
            .toList()) {
      Results results = file.content();
      Map<String, List<Row>> rows = results.results().stream().collect(groupingBy(Row::runId));
      // Such a file is newer than any run in it, and must replace none.
      Instant endedAt =
          results.runs().size() > 1
              ? Instant.MIN
              : Merge.timeOf(results.generatedAt(), file.file());
      for (Run run : results.runs()) {
        byRun.putIfAbsent(
            run.id(),
            new InputPart.OfRows(
                file.file(), endedAt, run, rows.getOrDefault(run.id(), List.of())));
      }
    }
    return List.copyOf(byRun.values());
  }

  /** The inputs that still count: with a row that counts, or as a shard, which may be empty. */
  List<InputPart.OfRows> inputs() {
    Set<String> counting =
        partRows.values().stream()
            .flatMap(List::stream)
            .map(each -> each.input().run().id())
            .collect(toSet());
    return inputs.stream()
        .filter(input -> input.part().shard() != null || counting.contains(input.run().id()))
        .toList();
  }

  /** Whether a later run has that row of this input's file. */
  boolean isReplaced(InputPart.OfRows input, String id) {
    List<PartRow> counting = partRows.get(List.of(input.part().module(), id));
    return counting != null
        && counting.stream().noneMatch(each -> each.input().file().equals(input.file()));
  }

  /** An id is unique only in its module, so a suite that two of them have is named after each. */
  String suiteOf(String module, String suite) {
    return modulesBySuite.getOrDefault(suite, Set.of()).size() > 1 ? module + "/" + suite : suite;
  }

  Results results(Instant now) {
    inputs().stream()
        .filter(input -> input.run().wasInterrupted())
        .forEach(input -> problems.fault(input.file() + " is of a run that was interrupted."));
    inputs().stream()
        .collect(groupingBy(input -> input.part().module(), LinkedHashMap::new, toList()))
        .forEach(
            (module, ofModule) -> {
              String subject = "The rows of " + module;
              problems.agree(
                  subject, "effort", ofModule, input -> input, input -> input.run().effort());
              problems.agree(
                  subject,
                  "commit",
                  ofModule.stream().filter(input -> input.run().commit() != null).toList(),
                  input -> input,
                  input -> input.run().commit());
            });
    List<Row> rows = new ArrayList<>();
    partRows.forEach(
        (key, all) ->
            rowOf(all).ifPresent(row -> rows.add(row.inSuite(suiteOf(key.get(0), row.suite())))));
    // Shards deal a sweep's points out, and this brings them together again.
    rows.sort(
        Comparator.comparing(Row::suite)
            .thenComparing(Row::baseName)
            .thenComparing(
                row -> row.points().stream().findFirst().map(Row.Coordinate::value).orElse(0.0)));
    return Results.of(now, inputs().stream().map(InputPart.OfRows::run).toList(), rows);
  }

  private Optional<Row> rowOf(List<PartRow> all) {
    if (all.stream().allMatch(each -> each.share().isPresent())) {
      return ClientMerge.of(all, problems);
    }
    Row row = all.get(0).row();
    // A suite that cannot register fails in every process.
    boolean broken = row.name().equals(Row.BROKEN_SUITE) && row.status() != Row.Status.OK;
    if (all.size() > 1 && !broken) {
      problems.overlap(row.benchmarkId(), all.stream().map(PartRow::input));
    }
    return Optional.of(row);
  }
}
