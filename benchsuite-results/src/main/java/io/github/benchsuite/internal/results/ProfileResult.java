package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of a profile file.
 *
 * @param against the old code, if there was any
 * @param comparison the paired verdict against that
 * @param recordings the JFR files, as messages show them
 */
public record ProfileResult(
    int format,
    String generatedAt,
    String module,
    String benchmarkId,
    @Nullable String against,
    @Nullable Comparison comparison,
    Diagnosis diagnosis,
    List<String> recordings) {
  /** The version of the file's layout. */
  public static final int FORMAT = 1;

  public ProfileResult {
    requireNonNull(generatedAt, "generated_at");
    requireNonNull(module, "module");
    requireNonNull(benchmarkId, "benchmark_id");
    requireNonNull(diagnosis, "diagnosis");
    ResultsFile.requireAll(recordings, "recordings");
  }
}
