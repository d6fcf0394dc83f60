package io.github.benchsuite.internal.host;

import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A compiled module, and the means to run it and to build other versions of it. */
public interface ModuleCode {
  /** Its test classes, its main ones, and then all the rest. */
  List<Path> classpath();

  Harness harness();

  /** Finds the {@code java} executable for the forks. */
  Path java(Settings.Jdk jdk);

  /** The means to build other versions, if there is a build tool. */
  Optional<Builds> builds();

  /**
   * How far these classes can be trusted. Without a build tool, they were built once and for all.
   */
  default BuildOutput output() {
    return builds().map(Builds::output).orElse(BuildOutput.CLEAN);
  }

  /**
   * The project's other modules that this one gets from a repository, and not from their sources.
   *
   * @param inRepository finds all files of a name in the git repository around the module
   */
  List<String> installedSiblings(Function<String, List<File>> inRepository);
}
