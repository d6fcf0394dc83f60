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
import java.util.stream.Stream;

/** Picks or makes one row for each id of each module. */
final class RowMerge {
  private final Audit audit;
  private final List<Piece.OfRows> pieces;

  /** The rows that count, by module and id. */
  private final Map<List<String>, List<Sighting>> sightings = new LinkedHashMap<>();

  private final Map<String, Set<String>> modulesBySuite = new HashMap<>();

  RowMerge(List<Inputs.Read<Results>> files, Audit audit) {
    this.audit = audit;
    this.pieces = audit.shards(piecesIn(files), "rows");
    for (Piece.OfRows piece : pieces) {
      String module = piece.part().module();
      for (Row row : piece.rows()) {
        sightings
            .computeIfAbsent(List.of(module, row.benchmarkId()), any -> new ArrayList<>())
            .add(new Sighting(piece, row));
        modulesBySuite.computeIfAbsent(row.suite(), any -> new HashSet<>()).add(module);
      }
    }
    sightings.replaceAll((key, all) -> latest(all));
  }

  /** Only what could be the same process once more may replace a row. */
  private List<Sighting> latest(List<Sighting> all) {
    List<Sighting> latest = audit.latest(all, Sighting::piece, Sighting::process);
    Map<List<Optional<Client>>, Sighting> byProcess =
        latest.stream().collect(toMap(Sighting::process, each -> each));
    for (Sighting earlier : all) {
      Sighting later = requireNonNull(byProcess.get(earlier.process()));
      String id = later.row().benchmarkId();
      if (earlier.row().task() == null
          || later.row().task() == null
          || earlier.piece().run().equals(later.piece().run())) {
        continue;
      }
      if (earlier.ranBeside(later)) {
        audit.overlap(id, Stream.of(earlier.piece(), later.piece()));
      } else if (earlier.share().isEmpty() && later.share().isEmpty()) {
        audit.agree(
            id, "setup", List.of(earlier, later), Sighting::piece, each -> each.task().setup());
      }
    }
    return latest;
  }

  /**
   * A file that was merged before may be among the inputs, beside the parts that it was made of.
   */
  private static List<Piece.OfRows> piecesIn(List<Inputs.Read<Results>> files) {
    Map<String, Piece.OfRows> byRun = new LinkedHashMap<>();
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
            new Piece.OfRows(file.file(), endedAt, run, rows.getOrDefault(run.id(), List.of())));
      }
    }
    return List.copyOf(byRun.values());
  }

  /** Those that still have a say: with a row that counts, or as a shard, which may be empty. */
  List<Piece.OfRows> pieces() {
    Set<String> counting =
        sightings.values().stream()
            .flatMap(List::stream)
            .map(each -> each.piece().run().id())
            .collect(toSet());
    return pieces.stream()
        .filter(piece -> piece.part().shard() != null || counting.contains(piece.run().id()))
        .toList();
  }

  /** Whether a later run has that row of this piece's file. */
  boolean isReplaced(Piece.OfRows piece, String id) {
    List<Sighting> counting = sightings.get(List.of(piece.part().module(), id));
    return counting != null
        && counting.stream().noneMatch(each -> each.piece().file().equals(piece.file()));
  }

  /** An id is unique only in its module, so a suite that two of them have is named after each. */
  String suiteOf(String module, String suite) {
    return modulesBySuite.getOrDefault(suite, Set.of()).size() > 1 ? module + "/" + suite : suite;
  }

  Results results(Instant now) {
    pieces().stream()
        .filter(piece -> piece.run().wasInterrupted())
        .forEach(piece -> audit.fault(piece.file() + " is of a run that was interrupted."));
    pieces().stream()
        .collect(groupingBy(piece -> piece.part().module(), LinkedHashMap::new, toList()))
        .forEach(
            (module, ofModule) -> {
              String subject = "The rows of " + module;
              audit.agree(
                  subject, "effort", ofModule, piece -> piece, piece -> piece.run().effort());
              audit.agree(
                  subject,
                  "commit",
                  ofModule.stream().filter(piece -> piece.run().commit() != null).toList(),
                  piece -> piece,
                  piece -> piece.run().commit());
            });
    List<Row> rows = new ArrayList<>();
    sightings.forEach(
        (key, all) ->
            rowOf(all).ifPresent(row -> rows.add(row.inSuite(suiteOf(key.get(0), row.suite())))));
    // Shards deal a sweep's points out, and this brings them together again.
    rows.sort(
        Comparator.comparing(Row::suite)
            .thenComparing(Row::baseName)
            .thenComparing(
                row -> row.points().stream().findFirst().map(Row.Coordinate::value).orElse(0.0)));
    return Results.of(now, pieces().stream().map(Piece.OfRows::run).toList(), rows);
  }

  private Optional<Row> rowOf(List<Sighting> all) {
    if (all.stream().allMatch(each -> each.share().isPresent())) {
      return ClientMerge.of(all, audit);
    }
    Row row = all.get(0).row();
    // A suite that cannot register fails in every process.
    boolean broken = row.name().equals(Row.BROKEN_SUITE) && row.status() != Row.Status.OK;
    if (all.size() > 1 && !broken) {
      audit.overlap(row.benchmarkId(), all.stream().map(Sighting::piece));
    }
    return Optional.of(row);
  }
}
