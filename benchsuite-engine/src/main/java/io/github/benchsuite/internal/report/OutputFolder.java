package io.github.benchsuite.internal.report;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.fork.ForkFolders;
import io.github.benchsuite.internal.fork.ForkLog;
import io.github.benchsuite.internal.measure.TaskFiles;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Bisection;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Profiled;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.system.AtomicFile;
import io.github.benchsuite.internal.system.Folders;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The folder with the last run's reports. Other files in it are never touched. */
public record OutputFolder(Path directory) {
  /** The file that scripts read. It is the first to go and the last to come. */
  public Path json() {
    return directory.resolve("results.json");
  }

  /** The records and logs of task benchmarks. */
  public Path tasks() {
    return directory.resolve("tasks");
  }

  /** The comparison for people. */
  public Path comparisonMarkdown() {
    return directory.resolve("comparison.md");
  }

  /** The scaling gates for people. */
  public Path scalingMarkdown() {
    return directory.resolve("scaling.md");
  }

  /** The page. */
  public Path page() {
    return directory.resolve("report.html");
  }

  /** The JFR files. */
  public Path recordings() {
    return directory.resolve("profiles");
  }

  public Path profileJson() {
    return directory.resolve("profile.json");
  }

  public Path bisectJson() {
    return directory.resolve("bisect.json");
  }

  public Path historyMarkdown() {
    return directory.resolve("history.md");
  }

  /** The folder whose results.json a file is, unless it has another name. */
  public static Optional<OutputFolder> around(Path resultsFile) {
    return Optional.of(new OutputFolder(requireNonNull(resultsFile.getParent())))
        .filter(folder -> folder.json().equals(resultsFile));
  }

  /** Whether a file has the name of one of the JSON reports. */
  public static boolean isReport(Path file) {
    OutputFolder folder = new OutputFolder(requireNonNull(file.getParent()));
    return List.of(
            folder.json(),
            folder.comparisonJson(),
            folder.scalingJson(),
            folder.profileJson(),
            folder.bisectJson())
        .contains(file);
  }

  /** Removes the last run's files, so that a run which dies leaves none that look like its own. */
  public void clear() {
    List.of(json(), markdown(), csv()).forEach(AtomicFile::remove);
    ForkFolders forks = new ForkFolders(directory);
    Folders.remove(forks.stubs());
    removeAll(forks.logs(), ForkLog.FILE_GLOB);
    removeAll(tasks(), TaskFiles.FILE_GLOB);
  }

  private void removeAll(Path folder, String glob) {
    try {
      if (Files.isDirectory(folder)) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
          for (Path file : files) {
            Files.delete(file);
          }
        }
      }
    } catch (IOException e) {
      throw new UserError("remove the last run's reports from " + directory, e);
    }
  }

  /** Likewise for the last comparison. */
  public void clearComparison() {
    List.of(comparisonJson(), comparisonMarkdown()).forEach(AtomicFile::remove);
  }

  /** Likewise for the last profiles. */
  public void clearProfiles() {
    AtomicFile.remove(profileJson());
    removeAll(recordings(), "*-????????{,.old}.jfr");
  }

  /** Likewise for the last scaling gates. */
  public void clearScaling() {
    List.of(scalingJson(), scalingMarkdown()).forEach(AtomicFile::remove);
  }

  /** Makes the folder. Failing here is better than failing after an hour of measuring. */
  public void create() {
    try {
      Files.createDirectories(directory);
    } catch (IOException e) {
      throw new UserError("make the outputDirectory " + directory, e);
    }
  }

  public void write(Results results) {
    AtomicFile.write(markdown(), MarkdownReport.of(results));
    AtomicFile.write(csv(), CsvReport.of(results));
    AtomicFile.write(json(), Json.write(results));
  }

  public void write(Comparisons comparison) {
    AtomicFile.write(comparisonMarkdown(), new ComparisonReport(comparison).markdown());
    AtomicFile.write(comparisonJson(), Json.write(comparison));
  }

  public void write(Scaling scaling) {
    AtomicFile.write(scalingMarkdown(), new GateReport(scaling).markdown());
    AtomicFile.write(scalingJson(), Json.write(scaling));
  }

  public void write(Profiled profile) {
    AtomicFile.write(profileJson(), Json.write(profile));
  }

  public void write(Bisection bisection) {
    AtomicFile.write(bisectJson(), Json.write(bisection));
  }

  public void write(Reports reports) {
    reports.comparison().ifPresent(this::write);
    reports.scaling().ifPresent(this::write);
    reports.profile().ifPresent(this::write);
    reports.bisection().ifPresent(this::write);
    reports.results().ifPresent(this::write);
  }

  public Path scalingJson() {
    return directory.resolve("scaling.json");
  }

  public Path comparisonJson() {
    return directory.resolve("comparison.json");
  }

  private Path markdown() {
    return directory.resolve("results.md");
  }

  private Path csv() {
    return directory.resolve("results.csv");
  }
}
