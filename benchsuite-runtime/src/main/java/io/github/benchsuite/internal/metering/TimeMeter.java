package io.github.benchsuite.internal.metering;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import java.util.ArrayList;
import java.util.List;

/** Reads both axes by the clock. */
final class TimeMeter {
  /** A breach fails only if it shows in this many measurements in a row. */
  private static final int MEASUREMENTS_OF_A_BREACH = 3;

  /** Reading the clocks disturbs a pass that is any shorter. */
  private static final long SHORTEST_PASS_NANOS = 2_000;

  private static final long SHORTEST_PARALLEL_NANOS = 100_000;

  /** For one base phase. A measurement sets up 50 times as much. */
  private static final long MOST_SET_UP_NANOS = 100_000_000;

  private static final long SHORTEST_PHASE_NANOS = Stability.nanos(PerfContract.SHORTEST_PHASE_MS);

  private final Timer timer;
  private final Cost fastest;
  private long passes;

  private TimeMeter(Timer timer, Cost fastest) {
    this.timer = timer;
    this.fastest = fastest;
    this.passes = SHORTEST_PHASE_NANOS / fastest.ownNanos() + 1;
  }

  static List<AxisReading> read(Timer timer) throws GateFailure {
    GateWarmUp warmUp = GateWarmUp.of(timer);
    TimeMeter meter = new TimeMeter(timer, warmUp.fastest());
    List<AxisReading> readings = new ArrayList<>();
    for (GateAxis axis : GateAxis.values()) {
      AxisReading reading = meter.confirmed(axis);
      // Base and scaled passes alternate, so even an unsteady speed cannot excuse a breach.
      boolean stands =
          warmUp.stable()
              || reading.is(AxisReading.Reason.OVER_CEILING)
              || reading.is(AxisReading.Reason.PHASE_TOO_SHORT);
      readings.add(
          stands
              ? reading
              : AxisReading.skipped(axis, Meter.Kind.TIME, AxisReading.Reason.WARMUP_UNSTABLE));
    }
    return readings;
  }

  private boolean isTooShort() {
    return passes > SHORTEST_PHASE_NANOS / SHORTEST_PASS_NANOS
        || (passes > 1 && passes * fastest.setUpNanos() > MOST_SET_UP_NANOS);
  }

  private AxisReading confirmed(GateAxis axis) throws GateFailure {
    AxisReading first = measure(axis);
    AxisReading latest = first;
    for (int i = 1; i < MEASUREMENTS_OF_A_BREACH && latest.status() == Status.FAILED; i++) {
      latest = measure(axis);
      if (latest.status() == Status.FAILED && !latest.reason().equals(first.reason())) {
        return AxisReading.skipped(axis, Meter.Kind.TIME, AxisReading.Reason.WARMUP_UNSTABLE);
      }
    }
    return latest;
  }

  private AxisReading measure(GateAxis axis) throws GateFailure {
    // The function may still have got faster since its warm-up.
    for (; !isTooShort(); passes *= 2) {
      AxisReading.Amounts phases = bestPhases(axis);
      if (phases.base() >= SHORTEST_PHASE_NANOS) {
        return AxisReading.of(
            axis,
            Meter.Kind.TIME,
            new AxisReading.Amounts(phases.base() / passes, phases.scaled() / passes));
      }
    }
    return AxisReading.skipped(axis, Meter.Kind.TIME, AxisReading.Reason.PHASE_TOO_SHORT);
  }

  /**
   * The phases alternate pass by pass. So both meet the same machine, and the CPU cannot learn the
   * branches of the small inputs by heart.
   */
  private AxisReading.Amounts bestPhases(GateAxis axis) throws GateFailure {
    Cost bestBase = Cost.UNKNOWN;
    Cost bestScaled = Cost.UNKNOWN;
    for (int i = 0; i < PerfContract.REPETITIONS.value(); i++) {
      Cost base = Cost.NONE;
      Cost scaled = Cost.NONE;
      for (long pass = 0; pass < passes; pass++) {
        base = base.plus(credible(timer.base()));
        scaled = scaled.plus(credible(timer.scaled(axis)));
      }
      bestBase = bestBase.least(base);
      bestScaled = bestScaled.least(scaled);
    }
    return bestBase.isComputing() && bestScaled.isComputing()
        ? new AxisReading.Amounts((double) bestBase.busyNanos(), (double) bestScaled.busyNanos())
        : new AxisReading.Amounts((double) bestBase.ownNanos(), (double) bestScaled.ownNanos());
  }

  /** In a short pass, what unrelated threads do while the clocks are read would swamp the rest. */
  private Cost credible(Cost pass) {
    return fastest.ownNanos() < SHORTEST_PARALLEL_NANOS ? pass.serial() : pass;
  }
}
