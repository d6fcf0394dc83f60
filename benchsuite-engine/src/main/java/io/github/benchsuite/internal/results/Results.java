package io.github.benchsuite.internal.results;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The content of a results file. */
public record Results(
    int format, String generatedAt, int resultCount, List<Run> runs, List<Row> results) {

  /** The version of the file's layout. Every version that was released must stay readable. */
  public static final int FORMAT = 1;

  public static Results of(Instant generatedAt, Run run, List<Row> rows) {
    String time = generatedAt.truncatedTo(ChronoUnit.MILLIS).toString();
    return new Results(FORMAT, time, rows.size(), List.of(run), rows);
  }

  /** The rows that failed or timed out. */
  public List<Row> failures() {
    return results.stream().filter(row -> row.status() != Row.Status.OK).toList();
  }
}
