package io.github.benchsuite.internal.files;

import java.nio.file.Files;
import java.nio.file.Path;

/** A module's {@code .benchsuite} folder. It lies outside {@code target}, to survive a clean. */
public record KeptFolder(Path moduleDirectory) {
  /** A folder inside it, which may not exist yet. */
  public Path resolve(String name) {
    return moduleDirectory.resolve(".benchsuite").resolve(name);
  }

  /** Call this before writing there. */
  public void hideFromGit() {
    if (!Files.exists(resolve(".gitignore"))) {
      AtomicFile.write(resolve(".gitignore"), "*\n");
    }
  }
}
