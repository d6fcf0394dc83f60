package io.github.benchsuite.internal.host;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.FileGlob;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a module's build reads and writes. All paths are absolute.
 *
 * @param projectFile the build file of the whole project
 * @param moduleFile the build file of the module
 * @param buildFiles the build files of all modules of the project
 * @param inputs the build files and source folders of the module, and of the modules that it uses
 * @param generated the folders that the build tool fills, for any module of the project
 */
public record ProjectFiles(
    Path projectFile,
    Path moduleFile,
    List<Path> buildFiles,
    List<Path> inputs,
    List<Path> generated) {
  /** What a copy of the project cannot do without. */
  public List<Path> needed() {
    return Stream.concat(buildFiles.stream(), inputs.stream()).toList();
  }

  /** Each file among the inputs or below them. */
  public List<Path> inputFiles() {
    return inputs.stream().flatMap(input -> FileGlob.below(input, any -> true).stream()).toList();
  }

  public Path projectFolder() {
    return requireNonNull(projectFile.getParent());
  }

  public Path moduleFolder() {
    return requireNonNull(moduleFile.getParent());
  }
}
