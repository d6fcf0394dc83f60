package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.oldcode.Builds;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Path;
import java.util.List;

/** For a module that has no build. Tests that need one run Maven. */
final class NoBuilds implements Builds {
  @Override
  public Path projectFile() {
    throw new UnsupportedOperationException();
  }

  @Override
  public String recipe() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Builds.Outcome build(Path projectFile) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<Path> swap(Reference.Dependency dependency) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<Path> testLibraries() {
    throw new UnsupportedOperationException();
  }
}
