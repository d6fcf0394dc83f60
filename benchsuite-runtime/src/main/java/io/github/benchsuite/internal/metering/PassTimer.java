package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.timing.LazyResults;
import io.github.benchsuite.internal.timing.OwnClock;
import io.github.benchsuite.internal.timing.ThreadMeters;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** Times passes on the thread that made it. */
final class PassTimer implements Timer, AutoCloseable {
  /** No busy machine, and no class that is loaded late, delays a short pass by this much. */
  private static final long LEAST_RUNAWAY_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final OwnClock ownClock = OwnClock.ofCurrentThread();
  private final GateSpec<?> gate;
  private final Meter.Role role;
  private final Load base;
  private final Watchdog watchdog;
  private final LazyResults lazy = LazyResults.ofGate();
  private long latestBaseNanos;

  PassTimer(GateSpec<?> gate, Meter.Role role, Load base, Watchdog watchdog) {
    this.gate = gate;
    this.role = role;
    this.base = base;
    this.watchdog = watchdog;
  }

  @Override
  public Cost base() throws GateFailure {
    Cost cost = time(base, () -> watchdog.watchBase(Meter.Kind.TIME));
    latestBaseNanos = cost.ownNanos();
    return cost;
  }

  @Override
  public Cost scaled(GateAxis axis) throws GateFailure {
    return beyondBase(axis, base.scaled(axis));
  }

  /** Times a pass over any inputs, and stops it as it would a scaled one on this axis. */
  Cost beyondBase(GateAxis axis, Load load) throws GateFailure {
    long limit = Math.max(LEAST_RUNAWAY_NANOS, Watchdog.RUNAWAY_RATIO * latestBaseNanos);
    AxisReading atTheLimit =
        AxisReading.of(
            axis,
            Meter.Kind.TIME,
            new AxisReading.Amounts((double) latestBaseNanos, (double) limit));
    return time(load, () -> watchdog.watch(atTheLimit, limit));
  }

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }

  @Override
  public void close() throws IOException {
    ownClock.close();
  }

  /** The slower a clock is to read, the further out it is read, and the inner ones cap it. */
  private Cost time(Load load, Runnable onceSetUp) throws GateFailure {
    long setUpStart = ownClock.getAsLong();
    Pass<?> pass = new Pass<>(gate, role, load);
    long setUp = ownClock.getAsLong() - setUpStart;
    onceSetUp.run();

    long othersStart = ThreadMeters.othersCpuNanos();
    long ownStart = ownClock.getAsLong();
    long cpuStart = ThreadMeters.cpuNanos();
    long start = System.nanoTime();
    pass.run(lazy);
    long wall = System.nanoTime() - start;
    long cpu = ThreadMeters.cpuNanos() - cpuStart;
    long own = Math.max(1, Math.min(wall, ownClock.getAsLong() - ownStart));
    // The sum falls when a thread ends.
    long others = Math.max(0, ThreadMeters.othersCpuNanos() - othersStart);

    watchdog.relax();
    return new Cost(own, Math.min(own, cpu) + others, setUp);
  }
}
