package io.github.benchsuite.internal.files;

import io.github.benchsuite.internal.message.Spelling;
import java.nio.file.Path;

/**
 * Where a module and its build output are, and how messages spell its paths and its goals. All
 * paths are absolute.
 */
public record ModuleLayout(
    String artifactId,
    Path directory,
    Path buildDirectory,
    Path testClasses,
    Path reactorRoot,
    Spelling spelling) {

  /** A path as messages show it: from the reactor's root, if it lies there. */
  public String show(Path path) {
    return (path.startsWith(reactorRoot) ? reactorRoot.relativize(path) : path).toString();
  }

  /** A path that a user typed, which starts from the module's folder unless it is absolute. */
  public Path resolve(String path) {
    return directory.resolve(path).normalize();
  }
}
