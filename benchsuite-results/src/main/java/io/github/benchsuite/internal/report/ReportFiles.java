package io.github.benchsuite.internal.report;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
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
    try {
      Optional<Results> results = read(resultsFile, module, ResultsFile::read);
      OutputFolder folder = OutputFolder.around(resultsFile).orElse(null);
      if (folder == null) {
        return Reports.of(results, Optional.empty(), Optional.empty());
      }
      return new Reports(
          results,
          results.isPresent() ? comparisonOf(results.get(), resultsFile, module) : Optional.empty(),
          read(folder.scalingJson().path(), module, ResultsFile::readScaling),
          read(folder.profileJson().path(), module, ResultsFile::readProfile),
          read(folder.bisectJson().path(), module, ResultsFile::readBisection));
    } catch (ResultsFile.Damaged e) {
      throw new UserError(e.getMessage() + " Remove it, or run the goal that wrote it again.");
    }
  }

  /** Reads the comparison beside a results file, unless a plain run has left an older one lying. */
  public static Optional<Comparisons> comparisonOf(
      Results results, Path resultsFile, ModuleLayout module) throws ResultsFile.Damaged {
    OutputFolder folder = new OutputFolder(requireNonNull(resultsFile.getParent()));
    return read(folder.comparisonJson().path(), module, ResultsFile::readComparison)
        .filter(judged -> judged.generatedAt().equals(results.generatedAt()));
  }

  private static <T> Optional<T> read(Path file, ModuleLayout module, Reader<T> reader)
      throws ResultsFile.Damaged {
    return Files.exists(file)
        ? Optional.of(reader.read(file, module.show(file)))
        : Optional.empty();
  }
}
