package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.oldcode.BuildOutput;
import io.github.benchsuite.internal.oldcode.Builds;
import io.github.benchsuite.internal.oldcode.Code;
import io.github.benchsuite.internal.oldcode.ProjectCopy;
import io.github.benchsuite.internal.oldcode.ProjectFiles;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** For a module that has no build. Tests that need one run Maven. */
final class NoBuilds implements Builds {
  @Override
  public Optional<Run.Sources> digestOfSources(List<Path> ownFolders) {
    return Optional.empty();
  }

  @Override
  public BuildOutput output() {
    return BuildOutput.CLEAN;
  }

  @Override
  public ProjectFiles files() {
    throw new UnsupportedOperationException();
  }

  @Override
  public String recipe() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Builds.Result build(ProjectCopy copy) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<Path> swap(Reference.Dependency dependency, Code today) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<Path> testLibraries() {
    throw new UnsupportedOperationException();
  }
}
