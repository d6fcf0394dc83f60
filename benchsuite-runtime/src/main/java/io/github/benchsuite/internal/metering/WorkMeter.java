package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.agent.Agent;
import io.github.benchsuite.internal.agent.Count;
import io.github.benchsuite.internal.agent.Sample;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Reading;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Reads both axes by the agent's count. It is loaded only in a fork that has the agent. */
final class WorkMeter {
  /** Counts of several threads may never repeat. */
  private static final int MOST_PASSES = 5;

  /** Far more than loading classes takes, and reached in about a second. */
  private static final long LEAST_RUNAWAY_UNITS = 250_000_000;

  private static final int SAMPLES = 2_000;

  private static final long IDLE_MILLIS = 200;

  /** More than a pool's threads need to go back to sleep, or to poll now and then. */
  private static final long BUSY_UNITS = 20_000;

  private final GateSpec<?> gate;
  private final Meter.Role role;
  private final Load base;
  private final Watchdog watchdog;
  private final Set<Thread> ignored = new HashSet<>(Agent.firstThreads());

  WorkMeter(GateSpec<?> gate, Meter.Role role, Load base, Watchdog watchdog) {
    this.gate = gate;
    this.role = role;
    this.base = base;
    this.watchdog = watchdog;
  }

  /** Hands each axis over when it is done, since the next may have to be stopped. */
  void read(Consumer<Reading> readings) throws GateFailure, InterruptedException {
    Consumer<Count> watchBase = count -> watchdog.watchBase(Meter.Kind.WORK);
    if (!run(base, Count.without(ignored), watchBase).helpersOver(0).isEmpty()) {
      ignoreBusyThreads();
    }
    long baseUnits = settled(base, watchBase);
    for (GateAxis axis : GateAxis.values()) {
      long limit = Math.max(LEAST_RUNAWAY_UNITS, Watchdog.RUNAWAY_RATIO * baseUnits);
      Reading atTheLimit = reading(axis, baseUnits, limit);
      long units =
          settled(
              base.scaled(axis), count -> watchdog.watch(atTheLimit, () -> count.total() > limit));
      Reading reading = reading(axis, baseUnits, units);
      if (reading.is(Reading.Reason.OVER_CEILING) && role == Meter.Role.REAL) {
        reading =
            reading.at(HotSpot.between(sample(base, baseUnits), sample(base.scaled(axis), units)));
      }
      readings.accept(reading);
    }
  }

  /** What was left out of the counts, each with the reason. */
  List<String> uncounted() {
    List<String> all = new ArrayList<>(Agent.uncountedClasses());
    if (ignored.size() > Agent.firstThreads().size()) {
      all.add("threads that stay busy while the function is not running");
    }
    return all;
  }

  private static Reading reading(GateAxis axis, long baseUnits, long scaledUnits) {
    return Reading.of(
        axis, Meter.Kind.WORK, new Reading.Amounts((double) baseUnits, (double) scaledUnits));
  }

  /** A thread that works while the function does not was handed nothing by it. */
  private void ignoreBusyThreads() throws InterruptedException {
    // One that was only slow to start or to wind down is quiet by the second look.
    Set<Thread> busy = new HashSet<>(busyThreads());
    if (!busy.isEmpty()) {
      busy.retainAll(busyThreads());
      ignored.addAll(busy);
    }
  }

  private List<Thread> busyThreads() throws InterruptedException {
    Count idle = Count.without(ignored);
    idle.start();
    try {
      Thread.sleep(IDLE_MILLIS);
    } finally {
      Count.stop();
    }
    return idle.helpersOver(BUSY_UNITS);
  }

  /** The least count of several passes, which leaves out class loading and other first uses. */
  private long settled(Load load, Consumer<Count> onceSetUp) throws GateFailure {
    long least = Long.MAX_VALUE;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      long units = run(load, Count.without(ignored), onceSetUp).total();
      if (units == least) {
        break;
      }
      least = Math.min(least, units);
    }
    return least;
  }

  private List<Sample> sample(Load load, long units) throws GateFailure {
    return run(load, Count.sampling(units / SAMPLES + 1, ignored), count -> {}).samples();
  }

  private Count run(Load load, Count count, Consumer<Count> onceSetUp) throws GateFailure {
    Pass<?> pass = new Pass<>(gate, role, load);
    onceSetUp.accept(count);
    count.start();
    try {
      pass.run();
    } finally {
      Count.stop();
    }
    watchdog.relax();
    return count;
  }
}
