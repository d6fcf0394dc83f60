package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.host.BuildOutput;
import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.host.ProjectFiles;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Path;
import java.util.List;

/** For a module that has no build. Tests that need one run Maven. */
final class NoBuilds implements Builds {
  @Override
  public boolean canBuild() {
    return false;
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
