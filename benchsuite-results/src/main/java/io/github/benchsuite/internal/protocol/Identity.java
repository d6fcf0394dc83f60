package io.github.benchsuite.internal.protocol;

import static java.util.Objects.requireNonNull;

/** Whose a key or a login is, and what it may do. */
public record Identity(String org, boolean readOnly) {
  public Identity {
    requireNonNull(org, "org");
  }

  public String rights() {
    return readOnly ? "read-only" : "read and write";
  }
}
