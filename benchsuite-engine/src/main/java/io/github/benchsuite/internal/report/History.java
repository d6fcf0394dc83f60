package io.github.benchsuite.internal.report;

import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.system.AtomicFile;
import io.github.benchsuite.internal.system.KeptFolder;
import java.nio.file.Path;

/** A module's earlier results. */
public final class History {
  private History() {}

  /** Keeps a copy, named by its run's id, which begins with the time. */
  public static void add(Path moduleDirectory, Results results) {
    KeptFolder kept = new KeptFolder(moduleDirectory);
    kept.hideFromGit();
    AtomicFile.write(
        kept.resolve("history").resolve(results.runs().get(0).id() + ".json"), Json.write(results));
  }
}
