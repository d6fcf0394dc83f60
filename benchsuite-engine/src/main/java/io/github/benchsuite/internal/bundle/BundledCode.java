package io.github.benchsuite.internal.bundle;

import io.github.benchsuite.internal.host.BuildOutput;
import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.host.ProjectFiles;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Reference;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The code of the bundle in a folder, which was built once and for all. */
public record BundledCode(Bundle bundle, Path folder) implements ModuleCode, Builds {
  @Override
  public List<Path> classpath() {
    return bundle.classpath().stream().map(folder::resolve).toList();
  }

  @Override
  public Harness harness() {
    return bundle.harness().in(folder);
  }

  @Override
  public Path java(Settings.Jdk jdk) {
    if (jdk instanceof Settings.Jdk.Toolchain toolchain) {
      throw toolchain.origin().error("only Maven knows toolchains. Name the JDK with --jvm.");
    }
    return jdk instanceof Settings.Jdk.Executable named
        ? named.java()
        : Path.of(System.getProperty("java.home"), "bin", "java");
  }

  @Override
  public Builds builds() {
    return this;
  }

  @Override
  public List<String> installedSiblings(Function<String, List<File>> inRepository) {
    return bundle.installedSiblings();
  }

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
