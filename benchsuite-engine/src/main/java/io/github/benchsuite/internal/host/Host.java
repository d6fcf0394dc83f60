package io.github.benchsuite.internal.host;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.settings.Setting;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The program that runs one command in one module: a build tool's plugin, or the jar. */
public interface Host {
  Console console();

  /** A console whose remarks stay apart from data that the command prints. */
  default Console consoleBesideData() {
    return console();
  }

  /** The module whose turn it is. */
  ModuleInput module();

  /** That module's classes, unless it lacks the libraries that benchmarks are written against. */
  Optional<ModuleCode> code();

  BuildScope build();

  /** Refuses what the user meant as a setting, but put where this host does not read it. */
  default void refuseUnreadSettings(Predicate<Setting<?>> isSet) {}

  /** Refuses a word that this host took for a task's flag, unless it is one of these. */
  default void refuseUnknownFlags(List<String> declared) {}

  default Map<String, String> environment() {
    return System.getenv();
  }

  /** The key for the team's server, if the build tool's own settings hold one. */
  default Optional<String> serverKey() {
    return Optional.empty();
  }

  /** The proxy that the build tool would use for an address. */
  default Optional<HttpProxy> proxyFor(URI server) {
    return Optional.empty();
  }

  /** The command that {@code split} prints for each client. */
  default String commandToSplit() {
    return "run";
  }

  /** The jar that a bundle runs with. */
  Path executableJar();
}
