package io.github.benchsuite.internal.gate;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that is known of a gate that has run.
 *
 * @param error what kept it from running to its end
 */
public record GateResult(
    Load base,
    List<AxisReading> readings,
    Optional<SelfCheck.Result> selfCheck,
    Optional<GateFailure> error) {

  /** Reads each meter, and then runs the self-check if the gate has a twin. */
  public static GateResult of(
      List<? extends Meter> meters, Load base, boolean hasTwin, Clock clock) {
    List<AxisReading> read = new ArrayList<>();
    Optional<SelfCheck.Result> selfCheck = Optional.empty();
    Optional<GateFailure> error = Optional.empty();
    try {
      for (Meter meter : meters) {
        if (read.stream().noneMatch(AxisReading::ranAway)) {
          read.addAll(Stalls.read(meter, Meter.Role.REAL, base));
        }
      }
      read.replaceAll(reading -> reading.inTheLightOf(read));
      if (hasTwin && read.stream().noneMatch(AxisReading::ranAway)) {
        selfCheck = Optional.of(new SelfCheck(meters, base, clock).run(read));
      }
    } catch (GateFailure failure) {
      error = Optional.of(failure);
    }
    return new GateResult(base, List.copyOf(read), selfCheck, error);
  }

  /** Any failure fails the gate. To pass, each axis needs one meter that passed. */
  public Status status() {
    if (error.isPresent()
        || selfCheck.filter(check -> !check.passed()).isPresent()
        || readings.stream().anyMatch(reading -> reading.status() == Status.FAILED)) {
      return Status.FAILED;
    }
    return isJudgedOnBothAxes(readings) ? Status.PASSED : Status.SKIPPED;
  }

  /** Whether the gate is undecided for want of a meter that sees the work which was not counted. */
  public boolean needsTime() {
    return readings.stream().noneMatch(reading -> reading.meter() == Meter.Kind.TIME)
        && readings.stream().noneMatch(reading -> reading.status() == Status.FAILED)
        && readings.stream().anyMatch(reading -> reading.is(AxisReading.Reason.WORK_INCOMPLETE));
  }

  static boolean isJudgedOnBothAxes(List<AxisReading> readings) {
    return readings.stream()
            .filter(reading -> reading.status() != Status.SKIPPED)
            .map(AxisReading::axis)
            .distinct()
            .count()
        == GateAxis.values().length;
  }
}
