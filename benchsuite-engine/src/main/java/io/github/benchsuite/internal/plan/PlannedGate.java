package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.results.RowName;

/** A scaling gate that is to run. */
public record PlannedGate(SuiteClass suite, GateDeclaration declaration) {
  /** Filters match it as they would a benchmark, which may have the same name. */
  public RowName name() {
    return RowName.of(suite.name(), declaration.name());
  }
}
