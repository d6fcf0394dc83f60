package io.github.benchsuite.internal.oldcode;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.git.GitState;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.git.SourceDigests;
import io.github.benchsuite.internal.results.Run;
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

  /** The commit that today's code was built from, if that is known. */
  default Optional<GitState> sources(ModuleLayout module, List<Path> ownFolders) {
    return GitState.of(module.directory(), ownFolders.toArray(Path[]::new));
  }

  /** A digest of today's sources, if a commit could hold them. */
  default Optional<Run.Sources> digestOfSources(List<Path> ownFolders) {
    return Repository.tracking(files().projectFile())
        .flatMap(
            repository -> new SourceDigests(repository, ownFolders).ofWorkTree(files().inputs()));
  }

  /** Where the module's build reads and writes. */
  ProjectFiles files();

  /** How far today's classes, as this build hands them over, can be trusted. */
  BuildOutput output();

  /** All that decides, besides the sources, what a build produces. */
  String recipe();

  /** Compiles the module and what it needs, in a copy of the project, and installs nothing. */
  Result build(ProjectCopy copy);

  /** Today's main classes and dependencies, with one artifact and all that it needs swapped. */
  List<Path> swap(Reference.Dependency dependency, Code today);

  /** The libraries that only today's tests use. */
  List<Path> testLibraries();
}
