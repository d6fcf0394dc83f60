package io.github.benchsuite.calibration.scaling;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import io.github.benchsuite.PerfContract;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.metering.Stability;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The plain way to time two sizes, for comparison: warm up, then time each phase five times in a
 * row by the wall clock, and judge once.
 */
public final class Sequential implements Bencher {
  static List<AxisReading> read(OwnForks forks, String gate) throws ForkFailure {
    Map<String, Double> nanos = PlainTimer.ask(forks, new Sequential(), gate);
    return Stream.of(GateAxis.values())
        .map(
            axis ->
                AxisReading.of(
                    axis,
                    Meter.Kind.TIME,
                    new AxisReading.Amounts(
                        requireNonNull(nanos.get("base")),
                        requireNonNull(nanos.get(axis.toString())))))
        .toList();
  }

  @Override
  public String id() {
    return "sequential";
  }

  @Override
  public BenchResult run() throws Exception {
    PlainTimer timer = new PlainTimer();
    long fastest = timer.fastestWithin(Stability.nanos(PerfContract.MIN_WARMUP_MS));
    long passes = Stability.nanos(PerfContract.SHORTEST_PHASE_MS) / fastest + 1;
    BenchResult phases = BenchResult.of("base", phase(timer, timer.base(), passes));
    for (GateAxis axis : GateAxis.values()) {
      phases = phases.with(axis.toString(), phase(timer, timer.base().scaled(axis), passes));
    }
    return phases;
  }

  private static double phase(PlainTimer timer, Load load, long passes) throws Exception {
    long best = Long.MAX_VALUE;
    for (int i = 0; i < PerfContract.REPETITIONS.value(); i++) {
      long nanos = 0;
      for (long pass = 0; pass < passes; pass++) {
        nanos += timer.pass(load);
      }
      best = Math.min(best, nanos);
    }
    return (double) best;
  }
}
