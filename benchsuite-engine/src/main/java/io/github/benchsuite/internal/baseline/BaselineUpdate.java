package io.github.benchsuite.internal.baseline;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.discover.JmhNamesakes;
import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.LockFile;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Run;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Saves a run as a baseline, and keeps the old rows that the run was told to leave alone. */
public record BaselineUpdate(BaselineFile file, Predicate<Row> keeps, Extent extent) {
  /** How much of the module a run stands for. */
  public enum Extent {
    WHOLE,
    FILTERED,
    IMPORTED
  }

  public static BaselineUpdate after(BaselineFile file, Plan plan) {
    return new BaselineUpdate(
        file,
        row ->
            plan.spares(RowName.of(row))
                || plan.sparesClassOf(row)
                || plan.whyUnknown(RowName.of(row)).isPresent(),
        plan.isFiltered() ? Extent.FILTERED : Extent.WHOLE);
  }

  public static BaselineUpdate afterImport(BaselineFile file) {
    return new BaselineUpdate(file, row -> true, Extent.IMPORTED);
  }

  /** Refuses now what would otherwise be refused after the measuring. */
  public void check() {
    earlier();
  }

  /** Writes the file, and returns a sentence that says what changed. */
  public String save(Results fresh) {
    // Builds with output folders of their own may each update some of its rows.
    return LockFile.inTurn(file.path(), () -> update(fresh));
  }

  private String update(Results fresh) {
    Map<String, Row> rows = new LinkedHashMap<>();
    List<Run> runs = new ArrayList<>();
    Optional<Results> earlier = earlier();
    List<Row> old = earlier.map(Results::results).orElse(List.of());
    List<Row> all =
        JmhNamesakes.qualifiedAsIn(extent == Extent.WHOLE ? List.of() : old, fresh.results());
    Set<String> present = all.stream().map(Row::benchmarkId).collect(toSet());
    // A participant that was skipped, or was down, keeps the numbers that it has.
    List<Row> measured = all.stream().filter(row -> !row.passedNoTask()).toList();
    if (measured.isEmpty()) {
      return "Every row was skipped, so " + file.shownName() + " was not saved.";
    }
    // Rows stay in their old order, so that a diff of the file shows only what was measured.
    earlier.ifPresent(results -> runs.addAll(results.runs()));
    int dropped = 0;
    for (Row row : JmhNamesakes.qualifiedAsIn(all, old)) {
      if (present.contains(RowName.of(row).id()) || keeps.test(row)) {
        rows.put(row.benchmarkId(), row);
      } else {
        dropped++;
      }
    }
    measured.forEach(row -> rows.put(row.benchmarkId(), row));
    // A file that is imported again has the same run.
    runs.removeIf(run -> fresh.runs().stream().anyMatch(other -> other.id().equals(run.id())));
    runs.addAll(fresh.runs());
    runs.retainAll(
        runs.stream()
            .filter(run -> rows.values().stream().anyMatch(row -> row.runId().equals(run.id())))
            .toList());
    AtomicFile.writeKeepingLineEnds(
        file.path(),
        Json.write(
            new Results(
                Results.FORMAT,
                file.name(),
                fresh.generatedAt(),
                rows.size(),
                runs,
                List.copyOf(rows.values()),
                null)));

    return describe(measured.size(), rows.size() - measured.size())
        + (dropped > 0
            ? " It dropped " + Quantities.count(dropped, "row") + " that this tree does not have."
            : "");
  }

  private String describe(int measured, int kept) {
    String saved = Quantities.count(measured, "row");
    return kept > 0
        ? (extent == Extent.FILTERED ? "This run was filtered, so it" : "This run")
            + " updated only its own "
            + saved
            + " in "
            + file.shownName()
            + " and kept the other "
            + kept
            + "."
        : "Saved "
            + saved
            + " as the baseline "
            + file.name()
            + ", in "
            + file.shownName()
            + (extent == Extent.FILTERED ? ". This run was filtered, so it holds no others." : ".");
  }

  /** A whole run needs nothing of the old file, and so is the way out of a merge conflict. */
  private Optional<Results> earlier() {
    if (!Files.exists(file.path())) {
      return Optional.empty();
    }
    try {
      return Optional.of(ResultsFile.read(file.path(), file.shownName()));
    } catch (ResultsFile.Damaged e) {
      BaselineFile.at(file.path()).checkReplaceable();
      if (extent == Extent.IMPORTED) {
        throw new UserError(
            e.getMessage()
                + " An import must keep its other rows. Restore it from version control, or delete it.");
      }
      if (extent == Extent.FILTERED) {
        throw new UserError(
            e.getMessage()
                + " A filtered run must keep its other rows. Restore it from version"
                + " control, delete it, or save a run without only, exclude, includes and scale.");
      }
      return Optional.empty();
    }
  }
}
