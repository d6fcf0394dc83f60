package io.github.benchsuite.internal.history;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import java.nio.file.Path;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A module's earlier results. Each run is a file of its own, so parallel runs need no lock. */
public record HistoryFolder(Path directory, ModuleLayout module) {
  /** Finding the changes in more runs than this would take minutes. */
  public static final int MOST_RUNS = 5_000;

  /** What one file gave. */
  private record Read(List<Timeline> timelines, Optional<String> fault) {
    /** Whether it has a sample of the main branch, or of another that is named. */
    boolean isOn(Optional<String> branch, BranchChoice branches) {
      return !timelines.isEmpty()
          && branches.otherBranchOf(timelines.get(0).samples().get(0).run()).equals(branch);
    }
  }

  /**
   * Keeps a copy without untouched rows, named by its first run's id, which begins with the time.
   */
  public void add(Results results) {
    List<Row> rows = results.results().stream().filter(row -> row.untouched() == null).toList();
    if (rows.isEmpty() && !results.results().isEmpty()) {
      return;
    }
    if (isHidden()) {
      new KeptFolder(module.directory()).hideFromGit();
    }
    AtomicFile.write(
        directory.resolve(nameOf(results)), Json.write(results.holding(results.runs(), rows)));
  }

  /** Adds imported results. Those that it has already, by the end of their id, keep their time. */
  public void addNew(List<Results> imported) {
    Set<String> known = names().stream().map(HistoryFolder::withoutTime).collect(toSet());
    imported.stream()
        .filter(results -> !known.contains(withoutTime(nameOf(results))))
        .forEach(this::add);
  }

  /** How many files it has. */
  public int size() {
    return names().size();
  }

  /** Follows each row through so many of the newest files. One that is damaged costs a warning. */
  public List<Timeline> read(int newest, Console console) {
    return joined(read(newestOf(names(), newest), console).stream());
  }

  /**
   * Follows each row through so many of the newest runs of each chosen branch. It stops looking
   * once it has those of the main branch, or has read {@code mostFiles}.
   */
  public List<Timeline> readRecent(
      int runs, int mostFiles, BranchChoice branches, Console console) {
    List<String> unread = newestOf(names(), mostFiles);
    List<Read> files = new ArrayList<>();
    Function<Optional<String>, List<Read>> recentOn =
        branch ->
            newestOf(files.stream().filter(file -> file.isOn(branch, branches)).toList(), runs);
    while (!unread.isEmpty() && recentOn.apply(Optional.empty()).size() < runs) {
      List<String> batch = newestOf(unread, runs);
      files.addAll(0, read(batch, console));
      unread = unread.subList(0, unread.size() - batch.size());
    }
    return joined(
        Stream.of(Optional.<String>empty(), branches.other())
            .distinct()
            .map(recentOn)
            .flatMap(List::stream));
  }

  private static <T> List<T> newestOf(List<T> oldestFirst, int most) {
    return oldestFirst.subList(Math.max(0, oldestFirst.size() - most), oldestFirst.size());
  }

  private static List<Timeline> joined(Stream<Read> files) {
    return Timeline.joined(files.flatMap(file -> file.timelines().stream()).toList());
  }

  private List<Read> read(List<String> names, Console console) {
    List<Read> files = names.parallelStream().map(name -> read(directory.resolve(name))).toList();
    files.forEach(
        file ->
            file.fault().ifPresent(fault -> console.warn(fault + " The history leaves it out.")));
    return files;
  }

  private Read read(Path file) {
    try {
      Results results = ResultsFile.readWithoutSamples(file, module.show(file));
      return new Read(Timeline.allIn(results, this::isOurs), Optional.empty());
    } catch (ResultsFile.Damaged | UserError e) {
      return new Read(List.of(), Optional.ofNullable(e.getMessage()));
    } catch (DateTimeParseException e) {
      return new Read(List.of(), Optional.of(module.show(file) + " has no time in generated_at."));
    }
  }

  /** Several modules may share any folder but their own hidden one. */
  private boolean isOurs(Run run) {
    return isHidden() || run.isOf(module.artifactId());
  }

  private boolean isHidden() {
    return directory.startsWith(new KeptFolder(module.directory()).resolve(""));
  }

  private List<String> names() {
    return Stream.ofNullable(directory.toFile().list())
        .flatMap(Stream::of)
        .filter(name -> name.endsWith(".json"))
        .sorted()
        .toList();
  }

  private static String nameOf(Results results) {
    return results.name().replaceAll("[^\\w.-]", "_") + ".json";
  }

  private static String withoutTime(String name) {
    return name.substring(name.indexOf('-') + 1);
  }
}
