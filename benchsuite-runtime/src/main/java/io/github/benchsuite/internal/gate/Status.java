package io.github.benchsuite.internal.gate;

/** How a gate, or a part of one, ended. */
public enum Status {
  PASSED,
  FAILED,
  SKIPPED
}
