package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The module as this build has compiled it. */
record MavenCode(MavenBuilds builds, Jdks jdks) implements ModuleCode {
  @Override
  public List<Path> classpath() {
    return Classpath.of(builds.project());
  }

  @Override
  public Harness harness() {
    return Classpath.harness(builds.project(), builds.reactor().plugin());
  }

  @Override
  public Path java(Settings.Jdk jdk) {
    return jdks.executable(jdk);
  }

  @Override
  public List<String> installedSiblings(Function<String, List<File>> inRepository) {
    return builds.siblings().installedFor(builds.project(), inRepository.apply("pom.xml"));
  }
}
