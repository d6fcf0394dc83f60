package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.message.UserError;

/**
 * Where a value was typed.
 *
 * @param place how a message points there, such as {@code nornir.toml:7}
 */
public record Origin(Source source, String place) {
  /** The sources of settings, strongest first. */
  public enum Source {
    COMMAND_LINE,
    /** The scenario of a workload file. */
    SCENARIO,
    /** {@code [repo.<artifactId>.bench]}, which speaks of one module only. */
    FILE_FOR_MODULE,
    FILE,
    POM,
    POM_PROPERTY
  }

  /** Continues "from". */
  public String inWords() {
    return source == Source.COMMAND_LINE ? "the command line" : place;
  }

  /** An error about the value typed here. */
  public UserError error(String message) {
    return new UserError(place + ": " + message);
  }
}
