package io.github.benchsuite;

import io.github.benchsuite.internal.gate.Explanation;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateResult;
import io.github.benchsuite.internal.gate.Status;
import java.util.OptionalDouble;

/** What {@link ScalingGate#assertScales} found, if it was no failure. It holds no input. */
public final class ScalingReport {
  private final GateResult outcome;

  ScalingReport(GateResult outcome) {
    this.outcome = outcome;
  }

  /** Whether the function could not be timed, or only counted work could judge the gate. */
  public boolean isSkipped() {
    return outcome.status() == Status.SKIPPED;
  }

  /** How much longer four times the inputs took. It is empty after a skip. */
  public OptionalDouble countRatio() {
    return ratio(GateAxis.COUNT);
  }

  /** How much longer inputs of four times the size took. It is empty after a skip. */
  public OptionalDouble sizeRatio() {
    return ratio(GateAxis.SIZE);
  }

  /** The verdict, both ratios and the {@link PerfContract}. */
  @Override
  public String toString() {
    return Explanation.inFull(outcome);
  }

  private OptionalDouble ratio(GateAxis axis) {
    return outcome.readings().stream()
        .filter(reading -> reading.axis() == axis)
        .flatMap(reading -> reading.ratio().stream())
        .mapToDouble(Double::doubleValue)
        .findFirst();
  }
}
