package io.github.benchsuite.internal.report;

import static java.util.function.Predicate.not;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The sentences that the console, Markdown and the page all put around their tables. */
public final class Captions {
  private static final int NAMED_ROWS = 3;

  private Captions() {}

  /** How the run went, such as "12 rows, 1 failed". */
  public static String outcome(Results results) {
    int failed = results.failures().size();
    long untouched =
        results.results().stream().filter(row -> Boolean.TRUE.equals(row.untouched())).count();
    return (results.wasInterrupted() ? "Interrupted: " : "")
        + Quantities.count(results.resultCount(), "row")
        + (failed == 0 ? "" : ", " + failed + " failed")
        + (untouched == 0 ? "" : ", " + untouched + " untouched")
        + (results.skipped().isEmpty() ? "" : ", " + results.skipped().size() + " skipped");
  }

  public static Optional<String> smokeNotice(Results results) {
    return Optional.of(
            "This was a smoke run: each time is that of one cold call, and says nothing of speed.")
        .filter(any -> results.isSmoke());
  }

  /** How each task benchmark was run, and how far each sweep of rates came. */
  public static List<String> tasks(Results results) {
    return Stream.concat(
            TaskResult.rowsAmong(results.results()).stream()
                .filter(not(Row::inSweepOfRates))
                .map(TaskDisplay::describeSetup)
                .distinct(),
            LoadTables.conclusions(results.results()).stream())
        .toList();
  }

  /** Each warning once, after the rows that have it. */
  public static List<String> warnings(Results results) {
    return gathered(results.results(), Row::benchmarkId, Row::warnings);
  }

  /** Each remark once, after the names of the rows that it is about. */
  static <R> List<String> gathered(
      List<R> rows, Function<R, String> name, Function<R, List<String>> remarks) {
    Map<String, List<String>> namesByRemark = new LinkedHashMap<>();
    for (R row : rows) {
      for (String remark : remarks.apply(row)) {
        namesByRemark.computeIfAbsent(remark, key -> new ArrayList<>()).add(name.apply(row));
      }
    }
    List<String> lines = new ArrayList<>();
    namesByRemark.forEach(
        (remark, names) -> {
          boolean everyRow = names.size() > NAMED_ROWS && names.size() == rows.size();
          lines.add((everyRow ? "Every row" : Suggestions.few(names)) + ": " + remark);
        });
    return lines;
  }
}
