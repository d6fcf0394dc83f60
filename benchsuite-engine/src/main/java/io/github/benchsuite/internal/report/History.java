package io.github.benchsuite.internal.report;

import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import java.nio.file.Files;
import java.nio.file.Path;

/** A module's earlier results. They lie outside {@code target}, so that they survive a clean. */
public final class History {
  private History() {}

  /** Keeps a copy, named by its run's id, which begins with the time. */
  public static void add(Path moduleDirectory, Results results) {
    Path store = moduleDirectory.resolve(".benchsuite");
    if (!Files.exists(store.resolve(".gitignore"))) {
      AtomicFile.write(store.resolve(".gitignore"), "*\n");
    }
    AtomicFile.write(
        store.resolve("history").resolve(results.runs().get(0).id() + ".json"),
        Json.write(results));
  }
}
