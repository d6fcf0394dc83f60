package io.github.benchsuite.internal.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A project in a temporary folder, to be built there.
 *
 * @param original the folder of the user's that {@code folder} is a copy of
 * @param projectFile the copy's build file of the whole project
 * @param moduleFile the copy's build file of the module, if its place is known
 * @param ofCommit whether it holds a commit, whose build must take nothing from the work tree
 * @param overrides classes to compile against, in place of those of the same names
 */
public record ProjectCopy(
    Path original,
    Path folder,
    Path projectFile,
    Optional<Path> moduleFile,
    boolean ofCommit,
    Optional<Overrides> overrides) {
  /**
   * A folder of classes for the compiler alone. They must not be among the classes that it builds.
   *
   * @param forMain whether the module's main sources are compiled against them, besides its tests
   */
  public record Overrides(Path folder, boolean forMain) {}

  /** The copy's own version of one of the user's files, if it has one. */
  public Optional<Path> versionOf(Path file) {
    return Optional.of(file)
        .filter(any -> file.startsWith(original))
        .map(any -> folder.resolve(original.relativize(file)))
        .filter(Files::exists);
  }
}
