package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.discover.SuiteSources;
import io.github.benchsuite.internal.host.BuildScope;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.ModuleInput;
import io.github.benchsuite.internal.merge.ExpectedModules;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Tells each part of a build which other modules have one, so that {@code merge} can miss them.
 *
 * <p>A build may stop after any module. So those still to come are guessed from their sources, and
 * the parts are corrected when a guess turns out wrong.
 */
final class PartIndex {
  private final BuildScope build;
  private final String current;

  /** Whether each module that is done wrote a part. */
  private final Map<String, Boolean> done;

  /** The names of the roles that the sources suggest, from the first part on. */
  private final Map<String, String> guesses;

  /** Each file of a part, with the roles that it holds as text. */
  private final Map<Path, String> files;

  /** The time and the size of each file that any goal of this build has written and left there. */
  private final Map<Path, String> stamps;

  PartIndex(Host host, BuildState state) {
    this.build = host.build();
    this.current = host.module().layout().artifactId();
    this.stamps = build.shared("stamps of parts", new HashMap<>());
    this.done = state.sharedByGoal("modules done", new HashMap<>());
    this.guesses = state.sharedByGoal("modules guessed", new HashMap<>());
    this.files = state.sharedByGoal("files of parts", new HashMap<>());
  }

  /** Notes the files that the current module has written. */
  void add(List<Path> written) {
    if (written.isEmpty()) {
      return;
    }
    if (files.isEmpty()) {
      guessOthers();
    }
    done.put(current, true);
    written.forEach(file -> files.put(file, ""));
    written.forEach(file -> stamps.put(file, stampOf(file)));
  }

  /** Notes that this build has itself removed reports. */
  void forgetRemoved() {
    stamps.keySet().removeIf(Files::notExists);
  }

  /**
   * Notes that the current module is done, with or without a part, and brings all parts up to date.
   */
  void finish() {
    done.putIfAbsent(current, false);
    Map<String, Part.Role> roles = new TreeMap<>();
    guesses.forEach((module, role) -> roles.put(module, Part.Role.valueOf(role)));
    done.forEach(
        (module, hasPart) -> {
          if (hasPart) {
            roles.put(module, Part.Role.HAS_PART);
          } else {
            roles.replace(module, Part.Role.NOTHING_TO_RUN);
          }
        });
    files.keySet().retainAll(stamps.keySet());
    for (Path file : new ArrayList<>(files.keySet())) {
      // A folder is locked only in its module's turn, so another build may have come in since.
      if (!stampOf(file).equals(stamps.get(file))) {
        throw new UserError(
            "Another build has replaced "
                + file
                + " while this one was at work. Run them in turn, or give each its own outputDirectory.");
      }
      if (roles.size() > 1 && !roles.toString().equals(files.put(file, roles.toString()))) {
        ExpectedModules.addTo(file, roles);
        stamps.put(file, stampOf(file));
      }
    }
  }

  /** How many other modules have yet to take their turn, and seem to have benchmarks. */
  int modulesToCome() {
    return (int)
        build.turns().stream()
            .filter(other -> !other.layout().artifactId().equals(current))
            .filter(other -> !done.containsKey(other.layout().artifactId()))
            .filter(PartIndex::seemsToHaveSuites)
            .count();
  }

  private static String stampOf(Path file) {
    return file.toFile().lastModified() + " " + file.toFile().length();
  }

  private void guessOthers() {
    for (ModuleInput other : build.project()) {
      String name = other.layout().artifactId();
      if (!name.equals(current) && seemsToHaveSuites(other)) {
        guesses.put(name, roleOf(other).name());
      }
    }
  }

  /** A module that its settings skip counts as having none. */
  private static boolean seemsToHaveSuites(ModuleInput module) {
    if (module.isAggregator()) {
      return false;
    }
    Optional<List<String>> includes;
    try {
      includes = HostSettings.readAll(module).map(settings -> settings.selection().includes());
    } catch (UserError reportedWhenItIsBuilt) {
      includes = Optional.of(Settings.Selection.DEFAULT_INCLUDES);
    }
    return includes.filter(globs -> SuiteSources.areIn(module.sources(), globs)).isPresent();
  }

  private static Part.Role roleOf(ModuleInput withSuites) {
    return switch (withSuites.participation()) {
      case RUNS_THE_GOAL -> Part.Role.HAS_PART;
      case ONLY_BUILT -> Part.Role.NOTHING_TO_RUN;
      case LEFT_OUT -> Part.Role.NOT_BUILT;
    };
  }
}
