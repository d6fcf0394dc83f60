package io.github.benchsuite.internal.bundle;

import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The code of the bundle in a folder, which was built once and for all. */
public record BundledCode(Bundle bundle, Path folder) implements ModuleCode {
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
  public Optional<Builds> builds() {
    return Optional.empty();
  }

  @Override
  public List<String> installedSiblings(Function<String, List<File>> inRepository) {
    return bundle.installedSiblings();
  }
}
