package io.github.benchsuite.internal.host;

import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What only the build tool can do for a comparison. Each method is about one module. */
public interface Builds {
  /** How building a copy of the project ended. */
  sealed interface Result {}

  /** The module was compiled. Its classes lie in the copy. */
  record Built(Code code) implements Result {}

  /** The copy has no such module. */
  record NoSuchModule() implements Result {}

  /** The build failed, with {@code cause} as the line of its output that says why. */
  record Failed(String cause, String output) implements Result {}

  /** Where the module's build reads and writes. */
  ProjectFiles files();

  /** How far today's classes, as this build hands them over, can be trusted. */
  BuildOutput output();

  /** All that decides, besides the sources, what a build produces. */
  String recipe();

  /** Compiles the module and what it needs, in a copy of the project, and installs nothing. */
  Result build(ProjectCopy copy);

  /** Why the module has nothing that {@link #swap} could swap, if so. */
  default Optional<String> whyNotSwap(Reference.Dependency dependency) {
    return Optional.empty();
  }

  /** Today's main classes and dependencies, with one artifact and all that it needs swapped. */
  List<Path> swap(Reference.Dependency dependency, Code today);

  /** The libraries that only today's tests use. */
  List<Path> testLibraries();
}
