package io.github.benchsuite.internal.host;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.settings.Entry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a host knows of a module before it is compiled. */
public interface ModuleInput {
  /** How a module takes part in this build. */
  enum Participation {
    RUNS_THE_GOAL,
    ONLY_BUILT,
    LEFT_OUT
  }

  /** The folders of a module's sources, and whether it depends on JMH. */
  record Sources(List<Path> main, List<Path> tests, boolean usesJmh) {}

  ModuleLayout layout();

  /** Its settings from the command line and the build file. The engine reads all other files. */
  List<Entry> entries();

  /** The entries for another machine, with the references back that the host has expanded. */
  default List<Entry> portableEntries(Console console) {
    return entries();
  }

  /** The secret values that the host has expanded into the entries. */
  default Set<String> secrets() {
    return Set.of();
  }

  /** The host's own switch that skips the goal here, if one does. */
  default Optional<String> skippedBy() {
    return Optional.empty();
  }

  default Participation participation() {
    return Participation.RUNS_THE_GOAL;
  }

  /** Whether it only lists other modules, and has no code. */
  default boolean isAggregator() {
    return false;
  }

  default Sources sources() {
    return new Sources(List.of(), List.of(), false);
  }
}
