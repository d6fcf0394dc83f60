package io.github.benchsuite.internal.oldcode;

import io.github.benchsuite.internal.git.GitState;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What only the build tool can do for a comparison. Each method is about one module. */
public interface Builds {
  /** How building a copy of the project ended. */
  sealed interface Outcome {}

  /** The module was compiled. Its classes lie in the copy. */
  record Built(Code code) implements Outcome {}

  /** The copy has no such module. */
  record NoSuchModule() implements Outcome {}

  /** The build failed, with {@code cause} as the line of its output that says why. */
  record Failed(String cause, String output) implements Outcome {}

  /** The commit that today's code was built from, if that is known. */
  default Optional<GitState> sources(ModuleLayout module, Path... ownFolders) {
    return GitState.of(module.directory(), ownFolders);
  }

  /** The build file of the whole project. */
  Path projectFile();

  /** All that decides, besides the sources, what a build produces. */
  String recipe();

  /** Compiles the module and what it needs, in a copy of the project, and installs nothing. */
  Outcome build(Path projectFile);

  /** The main classes and the dependencies, with one artifact and all that it needs swapped. */
  List<Path> swap(Reference.Dependency dependency);

  /** The libraries that only today's tests use. */
  List<Path> testLibraries();
}
