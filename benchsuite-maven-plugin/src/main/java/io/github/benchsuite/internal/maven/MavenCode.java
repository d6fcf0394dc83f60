package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The module as this build has compiled it. */
record MavenCode(MavenBuilds maven, Jdks jdks) implements ModuleCode {
  @Override
  public List<Path> classpath() {
    return Classpath.of(maven.project());
  }

  @Override
  public Harness harness() {
    return Classpath.harness(maven.project(), maven.reactor().plugin());
  }

  @Override
  public Path java(Settings.Jdk jdk) {
    return jdks.executable(jdk);
  }

  @Override
  public List<String> installedSiblings(Function<String, List<File>> inRepository) {
    return maven.siblings().installedFor(maven.project(), inRepository.apply("pom.xml"));
  }

  @Override
  public Optional<Builds> builds() {
    return Optional.of(maven);
  }
}
