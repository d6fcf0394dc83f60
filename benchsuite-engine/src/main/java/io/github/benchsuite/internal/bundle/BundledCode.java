package io.github.benchsuite.internal.bundle;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.git.GitState;
import io.github.benchsuite.internal.message.UserError;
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

/** A bundle's code, which was built once and for all. */
public record BundledCode(Bundle bundle) implements Builds {
  @Override
  public Optional<GitState> sources(ModuleLayout module, List<Path> ownFolders) {
    return bundle.sources();
  }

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
    throw needsMaven();
  }

  @Override
  public String recipe() {
    throw needsMaven();
  }

  @Override
  public Result build(ProjectCopy copy) {
    throw needsMaven();
  }

  @Override
  public List<Path> swap(Reference.Dependency dependency, Code today) {
    throw needsMaven();
  }

  @Override
  public List<Path> testLibraries() {
    throw needsMaven();
  }

  public static UserError needsMaven() {
    return new UserError(
        "Only Maven can build other code. Save a baseline there before you make the bundle, which takes it along with its code.");
  }
}
