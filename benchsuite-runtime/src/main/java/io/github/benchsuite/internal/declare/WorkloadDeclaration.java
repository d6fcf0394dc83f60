package io.github.benchsuite.internal.declare;

import java.util.Map;
import java.util.Optional;

/**
 * What a task benchmark's code says of its cycles. The engine reads the texts.
 *
 * @param bindings each chain by its name
 */
public record WorkloadDeclaration(
    Optional<String> cycles,
    Optional<Integer> stride,
    Optional<Double> rate,
    Map<String, String> bindings) {

  public boolean saysAnything() {
    return cycles.isPresent() || stride.isPresent() || rate.isPresent() || !bindings.isEmpty();
  }
}
