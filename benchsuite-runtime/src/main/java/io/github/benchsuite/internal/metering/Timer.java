package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;

/** Times single passes of one function. Tests simulate it. */
interface Timer {
  Cost base() throws GateFailure;

  Cost scaled(GateAxis axis) throws GateFailure;

  /** The wall clock, for budgets. */
  long nanoTime();
}
