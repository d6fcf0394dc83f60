package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Printable;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.report.ReportFiles;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.review.SourceLine;
import io.github.benchsuite.internal.review.TestCase;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FilenameUtils;

/** Has GitHub Actions mark the line at fault for each failure, in the pull request's diff. */
record Annotations(ModuleOutputs outputs, Console console) {
  /** GitHub shows no more of one level for a step. */
  private static final int MOST = 10;

  private static final List<String> LANGUAGES = List.of("java", "kt", "scala", "groovy");

  static boolean areReadIn(Map<String, String> environment) {
    return "true".equals(environment.get("GITHUB_ACTIONS"));
  }

  /** Prints a workflow command for each failed test. It is only a warning if the build passes. */
  void print(UnaryOperator<Reports> ofThisGoal, boolean buildFails) {
    Reports reports;
    try {
      reports =
          ofThisGoal.apply(ReportFiles.read(outputs.output().json().path(), outputs.module()));
    } catch (UserError warnedOfWithThePage) {
      return;
    }
    TestCase.allOf(reports, List.of()).stream()
        .filter(TestCase::hasFailed)
        .limit(MOST)
        .forEach(
            test ->
                console.print(
                    (buildFails ? "::error " : "::warning ")
                        + test.lines().stream()
                            .flatMap(line -> placeOf(line).stream())
                            .findFirst()
                            .orElse("")
                        + "title="
                        + property(test.id())
                        + "::"
                        + data(test.message())));
  }

  /** Finds the one tracked file that holds a line. Among namesakes, the module's own counts. */
  private Optional<String> placeOf(SourceLine line) {
    try {
      Repository git = Repository.around(outputs.module().directory());
      List<Path> fitting =
          git.filesNamed(line.file() + ".*").stream()
              .map(File::toPath)
              .filter(file -> FilenameUtils.isExtension(file.toString(), LANGUAGES))
              .filter(file -> line.fits(linesOf(file)))
              .toList();
      Path own = Folders.canonical(outputs.module().directory());
      List<Path> files =
          fitting.size() == 1
              ? fitting
              : fitting.stream().filter(file -> file.startsWith(own)).toList();
      return files.size() == 1
          ? Optional.of(
              "file=" + property(git.pathsOf(files).get(0)) + ",line=" + line.number() + ",")
          : Optional.empty();
    } catch (UserError | UncheckedIOException costsOnlyThePlace) {
      return Optional.empty();
    }
  }

  private static List<String> linesOf(Path source) {
    try {
      return Files.readAllLines(source, ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String data(String text) {
    return Printable.withoutControls(Printable.of(text)).replace("%", "%25").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
