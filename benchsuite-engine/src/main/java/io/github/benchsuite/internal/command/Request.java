package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.bundle.BundledCode;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.fork.ForkFolders;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.git.GitState;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.git.SourceDigests;
import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.host.ProjectFiles;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.oldcode.CleanBuilds;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.report.StepSummary;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Reference;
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
record Request(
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
  static Request of(Host host, Settings settings, ModuleCode code) {
    ModuleLayout module = host.module().layout();
    return new Request(
        module,
        settings,
        code.java(settings.forking().jdk()),
        code.classpath(),
        code.harness(),
        code.builds(),
        StepSummary.in(host.environment()),
        Access.of(host),
        installedSiblings(code, module),
        host.build().isBound(),
        host.build().isParallel());
  }

  static List<String> installedSiblings(ModuleCode code, ModuleLayout module) {
    return code.installedSiblings(
        name -> {
          try {
            return Repository.find(module.directory())
                .map(git -> git.filesNamed(name))
                .orElse(List.of());
          } catch (UserError refusal) {
            // Every goal asks this, and those that record a commit pass on what git said.
            return List.of();
          }
        });
  }

  /** The commit that this code was built from, if that is known. */
  Optional<GitState> commit() {
    return builds instanceof BundledCode bundled
        ? bundled.bundle().sources()
        : GitState.of(module.directory(), settings.ownFolders().toArray(Path[]::new));
  }

  /** A digest of the module's sources, if a commit could hold them. */
  Optional<Run.Sources> digestOfSources() {
    if (!builds.canBuild()) {
      return Optional.empty();
    }
    ProjectFiles files = builds.files();
    return Repository.tracking(files.projectFile())
        .flatMap(git -> new SourceDigests(git, settings.ownFolders()).ofWorkTree(files.inputs()));
  }

  /** Why this module has no such old code, if so. It is an error if no module could have it. */
  Optional<String> obstacleTo(Reference old) {
    if (!builds.canBuild() && !(old instanceof Reference.Baseline)) {
      throw BundledCode.needsMaven();
    }
    return old instanceof Reference.Dependency swapped
        ? builds.whyNotSwap(swapped)
        : Optional.empty();
  }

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
