package io.github.benchsuite.internal.report;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.system.AtomicFile;
import io.github.benchsuite.internal.system.KeptFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A module's earlier results. */
public final class History {
  private History() {}

  /** Keeps a copy, named by its run's id, which begins with the time. */
  public static void add(Path moduleDirectory, Results results) {
    new KeptFolder(moduleDirectory).hideFromGit();
    AtomicFile.write(folderOf(moduleDirectory).resolve(nameOf(results)), Json.write(results));
  }

  /** Adds imported results. Those that it has already, by the end of their id, keep their time. */
  public static void addNew(Path moduleDirectory, List<Results> imported) {
    Set<String> known =
        Stream.ofNullable(folderOf(moduleDirectory).toFile().list())
            .flatMap(Stream::of)
            .map(History::withoutTime)
            .collect(toSet());
    imported.stream()
        .filter(results -> !known.contains(withoutTime(nameOf(results))))
        .forEach(results -> add(moduleDirectory, results));
  }

  private static Path folderOf(Path moduleDirectory) {
    return new KeptFolder(moduleDirectory).resolve("history");
  }

  private static String nameOf(Results results) {
    return results.runs().get(0).id() + ".json";
  }

  private static String withoutTime(String name) {
    return name.substring(name.indexOf('-') + 1);
  }
}
