package io.github.benchsuite.internal.report;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Effort;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sentences that the console and Markdown both put around their tables. */
final class Captions {
  private static final int NAMED_ROWS = 3;

  private Captions() {}

  /** How the run went, such as "12 rows, 1 failed". */
  static String outcome(Results results) {
    int failed = results.failures().size();
    return Quantities.count(results.resultCount(), "row")
        + (failed == 0 ? "" : ", " + failed + " failed");
  }

  static Optional<String> smokeNotice(Results results) {
    return results.runs().stream()
        .filter(run -> run.effort() == Effort.SMOKE)
        .findAny()
        .map(
            run ->
                "This was a smoke run: each time is that of one cold call, and says nothing of speed.");
  }

  /** Each warning once, after the rows that have it. */
  static List<String> warnings(Results results) {
    Map<String, List<String>> idsByWarning = new LinkedHashMap<>();
    for (Row row : results.results()) {
      for (String warning : row.warnings()) {
        idsByWarning.computeIfAbsent(warning, key -> new ArrayList<>()).add(row.benchmarkId());
      }
    }
    List<String> lines = new ArrayList<>();
    idsByWarning.forEach(
        (warning, ids) -> {
          boolean everyRow = ids.size() > NAMED_ROWS && ids.size() == results.resultCount();
          lines.add((everyRow ? "Every row" : String.join(", ", ids)) + ": " + warning);
        });
    return lines;
  }
}
