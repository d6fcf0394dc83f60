package io.github.benchsuite.internal.report;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.settings.ModuleLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads back what an {@link OutputFolder} holds. */
public final class ReportFiles {
  private interface Reader<T> {
    T read(Path file, String shownName) throws ResultsFile.Damaged;
  }

  private ReportFiles() {}

  /**
   * Reads a results file, if it is there. If it is a folder's results.json, the other reports count
   * too.
   */
  public static Reports read(Path resultsFile, ModuleLayout module) {
    Optional<Results> results = read(resultsFile, module, ResultsFile::read);
    return OutputFolder.around(resultsFile)
        .map(
            folder ->
                new Reports(
                    results,
                    // A plain run leaves an older comparison lying.
                    read(folder.comparisonJson().path(), module, ResultsFile::readComparison)
                        .filter(
                            judged ->
                                results
                                    .map(Results::generatedAt)
                                    .equals(Optional.of(judged.generatedAt()))),
                    read(folder.scalingJson().path(), module, ResultsFile::readScaling),
                    read(folder.profileJson().path(), module, ResultsFile::readProfile),
                    read(folder.bisectJson().path(), module, ResultsFile::readBisection)))
        .orElse(Reports.of(results, Optional.empty(), Optional.empty()));
  }

  private static <T> Optional<T> read(Path file, ModuleLayout module, Reader<T> reader) {
    try {
      return Files.exists(file)
          ? Optional.of(reader.read(file, module.show(file)))
          : Optional.empty();
    } catch (ResultsFile.Damaged e) {
      throw new UserError(e.getMessage() + " Remove it, or run the goal that wrote it again.");
    }
  }
}
