package io.github.benchsuite.internal.protocol;

import static java.util.Objects.requireNonNull;

/** The body of a refusal. It has the form that OAuth prescribes for its own. */
public record Problem(String error, String errorDescription) {
  public Problem {
    requireNonNull(error, "error");
    requireNonNull(errorDescription, "error_description");
  }
}
