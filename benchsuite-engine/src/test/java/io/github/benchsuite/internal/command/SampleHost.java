package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.BuildScope;
import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.host.ModuleInput;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Transcript;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A host for one of the sample modules. */
record SampleHost(SampleModule sample, ModuleInput module, BuildScope build)
    implements Host, ModuleCode {

  record Input(ModuleLayout layout, List<Entry> entries) implements ModuleInput {}

  /** Returns the host of a build that has only this module. */
  static SampleHost alone(SampleModule sample, List<Entry> entries) {
    Input module = new Input(sample.layout, entries);
    return new SampleHost(sample, module, BuildScope.of(module, List.of(module), false));
  }

  @Override
  public Console console() {
    return new Transcript(sample.printed);
  }

  @Override
  public Optional<ModuleCode> code() {
    return Optional.of(this);
  }

  @Override
  public Map<String, String> environment() {
    return sample.environment;
  }

  @Override
  public Path executableJar() {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<Path> classpath() {
    return sample.classpath;
  }

  @Override
  public Harness harness() {
    return Harness.onThisClasspath();
  }

  @Override
  public Path java(Settings.Jdk jdk) {
    return jdk instanceof Settings.Jdk.Executable named
        ? named.java()
        : Path.of(System.getProperty("java.home"), "bin", "java");
  }

  @Override
  public Optional<Builds> builds() {
    return Optional.ofNullable(sample.builds);
  }

  @Override
  public List<String> installedSiblings(Function<String, List<File>> inRepository) {
    return sample.installedSiblings;
  }
}
