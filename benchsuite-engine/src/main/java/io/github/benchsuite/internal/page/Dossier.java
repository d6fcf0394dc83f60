package io.github.benchsuite.internal.page;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.history.Course;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.results.Bisection;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Profiled;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.task.Attempt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that is known of one module.
 *
 * @param records some of each task benchmark's, by its slug
 */
public record Dossier(
    String name,
    Optional<Results> results,
    Optional<Comparisons> comparison,
    Optional<Scaling> scaling,
    Optional<Profiled> profile,
    Optional<Bisection> bisection,
    Map<String, List<Attempt>> records,
    List<Course> history) {

  private interface Reader<T> {
    T read(Path file, String shownName) throws ResultsFile.Damaged;
  }

  /**
   * Reads a results file, if it is there. If it is a folder's results.json, the other reports count
   * too.
   */
  public static Dossier read(String name, Path resultsFile, ModuleLayout module) {
    OutputFolder folder = new OutputFolder(requireNonNull(resultsFile.getParent()));
    Optional<Results> results = read(resultsFile, module, ResultsFile::read);
    if (!resultsFile.equals(folder.json())) {
      return new Dossier(
          name,
          results,
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Map.of(),
          List.of());
    }
    return new Dossier(
        name,
        results,
        // A plain run leaves an older comparison lying.
        read(folder.comparisonJson(), module, ResultsFile::readComparison)
            .filter(
                judged ->
                    results.map(Results::generatedAt).equals(Optional.of(judged.generatedAt()))),
        read(folder.scalingJson(), module, ResultsFile::readScaling),
        read(folder.profileJson(), module, ResultsFile::readProfile),
        read(folder.bisectJson(), module, ResultsFile::readBisection),
        results.map(rows -> RecordSample.of(rows, folder.tasks())).orElse(Map.of()),
        List.of());
  }

  /** The same, less the gates and the investigations, which are of earlier builds. */
  public Dossier onlyRows() {
    return new Dossier(
        name,
        results,
        comparison,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        records,
        history);
  }

  /** Likewise, with the gates. */
  public Dossier onlyRowsAndGates() {
    return new Dossier(
        name, results, comparison, scaling, Optional.empty(), Optional.empty(), records, history);
  }

  /** Likewise, with nothing else. */
  public Dossier onlyGates() {
    return new Dossier(
        name,
        Optional.empty(),
        Optional.empty(),
        scaling,
        Optional.empty(),
        Optional.empty(),
        Map.of(),
        List.of());
  }

  /** Whether another has all of its runs and more, as a merge has those of its parts. */
  public boolean isPartOf(Dossier other) {
    return !runs().isEmpty()
        && other.runs().size() > runs().size()
        && Set.copyOf(other.runs()).containsAll(runs());
  }

  private List<Run> runs() {
    return results.map(Results::runs).orElse(List.of());
  }

  public Dossier with(List<Course> courses) {
    return new Dossier(name, results, comparison, scaling, profile, bisection, records, courses);
  }

  public List<Row> rows() {
    return results.map(Results::results).orElse(List.of());
  }

  public boolean isEmpty() {
    return history.isEmpty()
        && Stream.of(results, scaling, profile, bisection).allMatch(Optional::isEmpty);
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
