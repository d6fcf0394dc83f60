package io.github.benchsuite.internal.results;

import io.github.benchsuite.internal.files.OwnFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The content of the {@code summaryJson} file: a run and its comparison in one place. */
public record Summary(
    int format,
    String generatedAt,
    int benchmarkCount,
    List<String> failedSuites,
    List<Row> results,
    @Nullable Comparisons comparison) {
  private static final int FORMAT = 1;

  public static Summary of(Results results, Optional<Comparisons> comparison) {
    Stream<String> oldSideFailed =
        comparison.stream()
            .flatMap(all -> all.with(Comparison.Verdict.FAILED).stream())
            .map(failed -> failed.subject().suite());
    return new Summary(
        FORMAT,
        results.generatedAt(),
        results.resultCount(),
        Stream.concat(results.failures().stream().map(Row::suite), oldSideFailed)
            .distinct()
            .toList(),
        results.results(),
        comparison.orElse(null));
  }

  /** Returns the place that {@code summaryJson} names. */
  public static OwnFile fileAt(Path path) {
    return new OwnFile(
        path, OwnFile.JSON + ".*\\s*\"benchmark_count\"", "choose another summaryJson");
  }

  public void writeTo(Path path) {
    fileAt(path).write(Json.write(this));
  }
}
