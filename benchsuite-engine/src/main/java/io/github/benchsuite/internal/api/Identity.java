package io.github.benchsuite.internal.api;

/** Whose a key or a login is, and what it may do. */
public record Identity(String org, boolean readOnly) {
  public String rights() {
    return readOnly ? "read-only" : "read and write";
  }
}
