package io.github.benchsuite.internal.host;

import io.github.benchsuite.internal.settings.Setting;

/** A goal of the plugin, and a command of the jar. */
public interface Command {
  /** The word that users type. */
  String name();

  /** One line of help. */
  String summary();

  /** Whether help should offer a setting for this command. */
  default boolean reads(Setting<?> setting) {
    return true;
  }

  /** Whether it works on files that the user names with {@code inputs}. */
  default boolean takesInputs() {
    return false;
  }

  /** Whether it needs a host that can build the project. */
  default boolean needsBuildTool() {
    return false;
  }

  /** Whether it measures, so that {@code split} can share it out. */
  default boolean measures() {
    return false;
  }

  /** Does this command's work in the host's current module, and returns what should fail it. */
  Failures run(Host host);
}
