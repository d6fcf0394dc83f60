package io.github.benchsuite;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.ParticipantDeclaration;
import java.util.List;

/** One of the things that a task benchmark compares. An enum can implement this as it stands. */
public interface Participant {
  /** What names its row, and picks it in the {@code provider} setting. */
  String name();

  /** The environment variables that it needs. It is skipped if one is missing or empty. */
  default List<String> requiredEnvVars() {
    return List.of();
  }

  /** A participant that is only a name, and the variables that it needs. */
  static Participant named(String name, String... requiredEnvVars) {
    return new ParticipantDeclaration(requireNonNull(name, "name"), List.of(requiredEnvVars));
  }
}
