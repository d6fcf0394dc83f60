package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.fork.ForkFolders;
import io.github.benchsuite.internal.fork.Harness;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.oldcode.Builds;
import io.github.benchsuite.internal.oldcode.CleanBuilds;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.report.StepSummary;
import io.github.benchsuite.internal.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that the engine needs to know of a module.
 *
 * @param java the executable for the forks
 * @param classpath the module's test classes, its main ones, and then all the rest
 * @param installedSiblings modules of the same project that come from a repository, not their
 *     sources
 * @param bound whether the goal is bound to a phase, and so part of every build
 * @param parallel whether other modules may be built meanwhile
 */
public record Request(
    ModuleLayout module,
    Settings settings,
    Path java,
    List<Path> classpath,
    Harness harness,
    Builds builds,
    Optional<StepSummary> stepSummary,
    Access access,
    List<String> installedSiblings,
    boolean bound,
    boolean parallel) {
  /** Returns this request with other classes to measure. */
  Request on(List<Path> otherClasspath) {
    return new Request(
        module,
        settings,
        java,
        otherClasspath,
        harness,
        builds,
        stepSummary,
        access,
        installedSiblings,
        bound,
        parallel);
  }

  Launcher launcher() {
    return new Launcher(
        java,
        harness,
        classpath,
        module,
        settings.forking(),
        new ForkFolders(settings.outputDirectory()));
  }

  CleanBuilds cleanBuilds(Console console) {
    return new CleanBuilds(
        module, builds, settings.outputDirectory(), launcher().secrets(), console);
  }

  /** Refuses a verdict on a sibling that this build did not make. */
  void refuseInstalledSiblings() {
    if (!installedSiblings.isEmpty()) {
      throw new UserError(
          "Maven took "
              + String.join(", ", installedSiblings)
              + " from a repository, which may hold other code than this tree. Run it in the folder of a pom that has both as modules, with -pl :"
              + module.artifactId()
              + " -am.");
    }
  }

  /** What casts doubt on every row. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (String sibling : installedSiblings) {
      warnings.add(
          "This measured the installed jar of "
              + sibling
              + ", not its sources. Build that module too, with -am.");
    }
    if (parallel) {
      warnings.add(
          "Other modules may have been building meanwhile. Measure without -T for quiet numbers.");
    }
    return warnings;
  }
}
