package io.github.benchsuite.internal.declare;

import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.Load;
import java.time.Duration;
import java.util.Optional;

/**
 * All that the controller knows of one scaling gate.
 *
 * @param examples how many it explores from, or 0 if it has a generator and a base
 */
public record GateDeclaration(
    String name,
    Load base,
    boolean hasTwin,
    int examples,
    GateTerms terms,
    Optional<Duration> timeout) {
  public boolean explores() {
    return examples > 0;
  }
}
