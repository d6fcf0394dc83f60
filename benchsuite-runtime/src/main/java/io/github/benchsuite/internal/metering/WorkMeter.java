package io.github.benchsuite.internal.metering;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.agent.Agent;
import io.github.benchsuite.internal.agent.Count;
import io.github.benchsuite.internal.agent.Sample;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.timing.LazyResults;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Reads both axes by the agent's count. It is loaded only in a fork that has the agent. */
final class WorkMeter {
  /** Counts of several threads may never repeat. */
  private static final int MOST_PASSES = 5;

  /** Far more than loading classes takes, and reached in about a second. */
  private static final long LEAST_RUNAWAY_UNITS = 250_000_000;

  private static final int SAMPLES = 2_000;

  /** A thread that the first pass set to work for longer than this is taken never to stop. */
  private static final Duration LONGEST_BACKLOG = Duration.ofSeconds(3);

  private static final String BUSY_THREADS =
      "threads that stay busy while the function is not running";

  private final GateSpec<?> gate;
  private final Meter.Role role;
  private final Load base;
  private final Watchdog watchdog;
  private final LazyResults lazy = LazyResults.ofGate();
  private final BackgroundThreads background = new BackgroundThreads();

  /** Where the function had work done that was not counted. */
  private final Set<String> missed = new TreeSet<>();

  private boolean hasBusyThreads;

  WorkMeter(GateSpec<?> gate, Meter.Role role, Load base, Watchdog watchdog) {
    this.gate = gate;
    this.role = role;
    this.base = base;
    this.watchdog = watchdog;
  }

  /** Hands each axis over when it is done, since the next may have to be stopped. */
  void read(Consumer<AxisReading> readings) throws GateFailure, InterruptedException {
    Consumer<Count> watchBase = count -> watchdog.watchBase(Meter.Kind.WORK);
    firstPass(watchBase);
    long baseUnits = settled(base, watchBase).getMin();
    for (GateAxis axis : GateAxis.values()) {
      AxisReading reading = read(axis, baseUnits);
      missed.addAll(Agent.uncountedClasses());
      // A child that lives on can be given work through a pipe or a file.
      if (ProcessHandle.current().children().findAny().isPresent()) {
        missed.add(Agent.CHILD_PROCESS);
      }
      readings.accept(missed.isEmpty() ? reading : reading.incomplete());
    }
  }

  /** What was left out of the counts, each with the reason. */
  List<String> uncounted() {
    Set<String> all = new TreeSet<>(missed);
    if (hasBusyThreads) {
      all.add(BUSY_THREADS);
    }
    return List.copyOf(all);
  }

  /** Gets first uses out of the way, and finds the threads that are always busy. */
  private void firstPass(Consumer<Count> onceSetUp) throws GateFailure, InterruptedException {
    hasBusyThreads = background.ignoreBusy();
    OptionalLong units = run(base, Count.without(background.ignored()), onceSetUp, LONGEST_BACKLOG);
    missed.clear();
    if (units.isEmpty() && background.ignoreBusy()) {
      missed.add(BUSY_THREADS);
    }
  }

  private AxisReading read(GateAxis axis, long baseUnits) throws GateFailure, InterruptedException {
    long limit = Math.max(LEAST_RUNAWAY_UNITS, Watchdog.RUNAWAY_RATIO * baseUnits);
    AxisReading atTheLimit = reading(axis, baseUnits, limit);
    Consumer<Count> watch = count -> watchdog.watch(atTheLimit, () -> count.total() > limit);
    LongSummaryStatistics scaled = settled(base.scaled(axis), watch);
    AxisReading reading = reading(axis, baseUnits, scaled.getMin());
    if (reading.is(AxisReading.Reason.OVER_CEILING)) {
      return located(reading, base);
    }
    // A first pass that is over the ceiling has either loaded classes or filled a cache.
    if (axis == GateAxis.SIZE && scaled.getMax() > PerfContract.CEILING.value() * baseUnits) {
      UnseenInputs unseen = new UnseenInputs(base, load -> units(load, watch));
      Optional<AxisReading> breach = unseen.breach(reading);
      if (breach.isPresent()) {
        return located(breach.get(), unseen.nextBase());
      }
    }
    return reading;
  }

  private static AxisReading reading(GateAxis axis, long baseUnits, long scaledUnits) {
    return AxisReading.of(
        axis, Meter.Kind.WORK, new AxisReading.Amounts((double) baseUnits, (double) scaledUnits));
  }

  /** Adds the line whose work grew most from this base. */
  private AxisReading located(AxisReading breach, Load from)
      throws GateFailure, InterruptedException {
    AxisReading.Amounts units = breach.amounts().orElseThrow();
    return role == Meter.Role.REAL
        ? breach.at(
            HotSpot.between(
                sample(from, units.base()), sample(from.scaled(breach.axis()), units.scaled())))
        : breach;
  }

  /** The counts of several passes. The least leaves out class loading and other first uses. */
  private LongSummaryStatistics settled(Load load, Consumer<Count> onceSetUp)
      throws GateFailure, InterruptedException {
    LongSummaryStatistics counts = new LongSummaryStatistics();
    while (counts.getCount() < MOST_PASSES) {
      long units = units(load, onceSetUp);
      if (units == counts.getMin()) {
        break;
      }
      counts.accept(units);
    }
    return counts;
  }

  private long units(Load load, Consumer<Count> onceSetUp)
      throws GateFailure, InterruptedException {
    return run(load, Count.without(background.ignored()), onceSetUp, Timeouts.LONGEST)
        .orElseThrow();
  }

  private List<Sample> sample(Load load, double units) throws GateFailure, InterruptedException {
    Count count = Count.sampling((long) units / SAMPLES + 1, background.ignored());
    run(load, count, any -> {}, Timeouts.LONGEST);
    return count.samples();
  }

  /** Returns the units of a pass, unless other threads are still at its work after the wait. */
  private OptionalLong run(Load load, Count count, Consumer<Count> onceSetUp, Duration longestWait)
      throws GateFailure, InterruptedException {
    Pass<?> pass = new Pass<>(gate, role, load);
    long waits = BackgroundThreads.waitsOfCaller();
    onceSetUp.accept(count);
    OptionalLong units;
    count.start();
    try {
      pass.run(lazy);
      count.leaveOutCaller();
      if (hasBusyThreads && BackgroundThreads.waitsOfCaller() > waits) {
        missed.add(BUSY_THREADS);
      }
      units = background.unitsOnceIdle(count, longestWait);
    } finally {
      Count.stop();
    }
    watchdog.relax();
    missed.addAll(count.uncounted());
    return units;
  }
}
