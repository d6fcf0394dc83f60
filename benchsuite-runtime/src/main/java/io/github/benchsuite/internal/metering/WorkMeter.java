package io.github.benchsuite.internal.metering;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.agent.Count;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.timing.LazyResults;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/** Reads both axes by the agent's count. It is loaded only in a fork that has the agent. */
final class WorkMeter {
  /** Counts of several threads may never repeat. */
  private static final int MOST_PASSES = 5;

  /** Far more than loading classes takes, and reached in about a second. */
  private static final long LEAST_RUNAWAY_UNITS = 250_000_000;

  /** Beside a pass of this many units, what only a first use costs cannot change an outcome. */
  private static final long LARGE_PASS_UNITS = 20_000_000;

  private static final int SAMPLES = 2_000;

  private final GateSpec<?> gate;
  private final Meter.Role role;
  private final Load base;
  private final Watchdog watchdog;
  private final LazyResults lazy = LazyResults.ofGate();
  private final BackgroundThreads background = new BackgroundThreads();
  private final Gaps gaps = new Gaps();
  private final double ceiling;

  WorkMeter(GateSpec<?> gate, Meter.Role role, Load base, Watchdog watchdog) {
    this.gate = gate;
    this.role = role;
    this.base = base;
    this.watchdog = watchdog;
    this.ceiling = role == Meter.Role.REAL ? gate.terms().ceiling() : PerfContract.CEILING.value();
  }

  /** Hands each axis over when it is done, since the next may have to be stopped. */
  void read(Consumer<AxisReading> readings) throws GateFailure, InterruptedException {
    Consumer<Count> watchBase = count -> watchdog.watchBase(Meter.Kind.WORK);
    firstPass(watchBase);
    long baseUnits = settled(base, watchBase, any -> true).getMin();
    for (GateAxis axis : GateAxis.values()) {
      AxisReading reading = read(axis, baseUnits);
      readings.accept(gaps.missed().isEmpty() ? reading : reading.incomplete(gate.terms()));
    }
  }

  /** What was left out of the counts, each with the reason. */
  List<String> uncounted() {
    return gaps.all();
  }

  /** Gets first uses out of the way, and finds the threads that are always busy. */
  private void firstPass(Consumer<Count> onceSetUp) throws GateFailure, InterruptedException {
    gaps.ignoreBusyThreads(background);
    OptionalLong units =
        run(
            base,
            Count.without(background.ignored()),
            onceSetUp,
            BackgroundThreads.LONGEST_BACKLOG);
    gaps.forgetFirstUses();
    if (units.isEmpty() && background.ignoreBusy()) {
      gaps.addBusyThreads();
    }
  }

  private AxisReading read(GateAxis axis, long baseUnits) throws GateFailure, InterruptedException {
    long limit = Math.max(LEAST_RUNAWAY_UNITS, Watchdog.RUNAWAY_RATIO * baseUnits);
    AxisReading atTheLimit = reading(axis, baseUnits, limit);
    Consumer<Count> watch = count -> watchdog.watch(atTheLimit, () -> count.total() > limit);
    LongSummaryStatistics scaled =
        settled(
            base.scaled(axis),
            watch,
            units -> reading(axis, baseUnits, units).status() == Status.PASSED);
    AxisReading reading = reading(axis, baseUnits, scaled.getMin());
    if (reading.is(AxisReading.Reason.OVER_CEILING)) {
      return located(reading, base);
    }
    // A first pass that is over the ceiling has either loaded classes or filled a cache.
    if (axis == GateAxis.SIZE && scaled.getMax() > ceiling * baseUnits) {
      UnseenInputs unseen = new UnseenInputs(base, ceiling, load -> units(load, watch));
      Optional<AxisReading> breach = unseen.breach(reading);
      if (breach.isPresent()) {
        return located(breach.get(), unseen.nextBase());
      }
    }
    return reading;
  }

  private AxisReading reading(GateAxis axis, long baseUnits, long scaledUnits) {
    return AxisReading.of(
            axis,
            Meter.Kind.WORK,
            new AxisReading.Amounts((double) baseUnits, (double) scaledUnits))
        .under(ceiling);
  }

  /** Adds the code whose work grew most from this base. */
  private AxisReading located(AxisReading breach, Load from)
      throws GateFailure, InterruptedException {
    AxisReading.Amounts units = breach.amounts().orElseThrow();
    return role == Meter.Role.REAL
        ? breach.at(
            HotSpots.between(
                sample(from, units.base()),
                sample(from.scaled(breach.axis()), units.scaled()),
                ceiling))
        : breach;
  }

  /**
   * The counts of several passes. The least leaves out class loading and other first uses. A large
   * pass is repeated only until its outcome is certain.
   *
   * @param isCertain whether a count has the same outcome as any that is a little lower
   */
  private LongSummaryStatistics settled(
      Load load, Consumer<Count> onceSetUp, LongPredicate isCertain)
      throws GateFailure, InterruptedException {
    LongSummaryStatistics counts = new LongSummaryStatistics();
    while (counts.getCount() < MOST_PASSES) {
      long least = counts.getMin();
      long units = units(load, onceSetUp);
      counts.accept(units);
      boolean agrees = units >= least - least / 100;
      if (units == least || (units > LARGE_PASS_UNITS && (agrees || isCertain.test(units)))) {
        break;
      }
    }
    return counts;
  }

  private long units(Load load, Consumer<Count> onceSetUp)
      throws GateFailure, InterruptedException {
    return run(load, Count.without(background.ignored()), onceSetUp, Timeouts.LONGEST)
        .orElseThrow();
  }

  private WorkProfile sample(Load load, double units) throws GateFailure, InterruptedException {
    Count count = new Count(background.ignored(), (long) units / SAMPLES + 1, Count.NEVER);
    run(load, count, any -> {}, Timeouts.LONGEST);
    return WorkProfile.of(count);
  }

  /** Returns the units of a pass, unless other threads are still at its work after the wait. */
  private OptionalLong run(Load load, Count count, Consumer<Count> onceSetUp, Duration longestWait)
      throws GateFailure, InterruptedException {
    Pass<?> pass = new Pass<>(gate, role, load);
    long waits = gaps.beforeCall();
    onceSetUp.accept(count);
    OptionalLong units;
    count.start();
    try {
      pass.run(lazy);
      count.leaveOutCaller();
      gaps.afterCall(waits);
      units = background.unitsOnceIdle(count, longestWait);
    } finally {
      Count.stop();
    }
    watchdog.relax();
    gaps.add(count);
    return units;
  }
}
