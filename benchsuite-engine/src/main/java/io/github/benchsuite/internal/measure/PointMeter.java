package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.settings.Effort;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.timing.Stopwatch;
import io.github.benchsuite.internal.wire.Command;
import io.github.benchsuite.internal.wire.Reply;
import io.github.benchsuite.internal.worker.EmptySuite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;

/** Measures one point at a time, each in JVMs of its own, one after the other. */
final class PointMeter {
  /** No JVM takes this long over an empty operation, so a slower row need not be checked. */
  private static final double SURELY_NOT_EMPTY_NANOS = 5;

  private static final Budget EMPTY_OPERATION_BUDGET =
      new Budget(
          1,
          1,
          Duration.ofMillis(100),
          Duration.ofMillis(300),
          20,
          Duration.ofMillis(50),
          Duration.ofSeconds(1));

  private final Launcher launcher;
  private final Reply.Described jvm;
  private final Settings.Sampling settings;
  private final Budget budget;
  private OptionalDouble emptyNanos = OptionalDouble.empty();

  PointMeter(Launcher launcher, Reply.Described jvm, Settings.Sampling settings) {
    this.launcher = launcher;
    this.jvm = jvm;
    this.settings = settings;
    this.budget = Budget.of(settings);
  }

  Measurement measure(PlannedPoint point) throws ForkFailure {
    return point.declaration().mode() == Declaration.Mode.BENCHER ? runBencher(point) : time(point);
  }

  private Measurement runBencher(PlannedPoint point) throws ForkFailure {
    try (Fork fork = start(point, 1)) {
      Reply.Prepared prepared = fork.ask(point.prepare(), Reply.Prepared.class);
      Reply.Benched result = fork.ask(new Command.RunBencher(), Reply.Benched.class);
      fork.finish();
      return new Measurement(
          Optional.empty(), result.metrics(), Doubts.agent(prepared).stream().toList());
    }
  }

  private Measurement time(PlannedPoint point) throws ForkFailure {
    boolean steady = point.declaration().mode() == Declaration.Mode.STEADY && !isSmoke();
    int threads = point.declaration().threads();
    List<ForkSamples> forks = new ArrayList<>();
    Set<String> warnings = new LinkedHashSet<>();
    while (forks.size() < (steady ? budget.forks() : budget.coldForks())) {
      try (Fork fork = start(point, forks.size() + 1)) {
        Reply.Prepared prepared = fork.ask(point.prepare(), Reply.Prepared.class);
        Doubts.agent(prepared).ifPresent(warnings::add);
        Doubts.blackhole(prepared).ifPresent(warnings::add);
        OptionalLong loops = forks.stream().mapToLong(ForkSamples::loops).findFirst();
        forks.add(
            steady
                ? ForkSamples.ofSteadyState(TurnTaker.of(fork), budget, loops)
                : ForkSamples.ofOneCall(TurnTaker.of(fork)));
        fork.finish();
      }
    }
    Timing timing =
        Timing.of(
            forks.stream()
                .map(fork -> fork.batchNanos().stream().map(nanos -> nanos * threads).toList())
                .toList(),
            forks.get(0).loops() * threads);
    if (steady) {
      warnings.addAll(doubts(timing, forks, threads));
    }
    List<Reply.Metric> allocation =
        forks.stream()
            .flatMap(fork -> fork.allocatedBytes().stream())
            .reduce(Long::sum)
            .map(
                bytes ->
                    new Reply.Metric(
                        Row.ALLOCATION, perOperation(bytes, timing), Optional.of(false)))
            .stream()
            .toList();
    return new Measurement(Optional.of(timing), allocation, List.copyOf(warnings));
  }

  /** Rounded, so that a few stray objects in a billion calls still read as 0. */
  private static double perOperation(long bytes, Timing timing) {
    return Math.rint(1000.0 * bytes / timing.iterations()) / 1000;
  }

  private List<String> doubts(Timing timing, List<ForkSamples> forks, int threads)
      throws ForkFailure {
    List<String> doubts = new ArrayList<>();
    Doubts.shortfall(timing, threads, budget).ifPresent(doubts::add);
    // Calls too slow for the samples are too slow to show a trend, and one warning says it.
    if (timing.sampleCount() >= budget.minSamples()) {
      Doubts.warmUp(forks, budget).ifPresent(doubts::add);
    }
    Doubts.disagreement(timing).ifPresent(doubts::add);
    Doubts.crowdedCores(threads, jvm.cores()).ifPresent(doubts::add);
    if (timing.minTimeNs() < SURELY_NOT_EMPTY_NANOS) {
      Doubts.emptiness(timing, emptyNanos()).ifPresent(doubts::add);
    }
    return doubts;
  }

  /** The loop's own cost on this machine, measured once, when a row first comes near it. */
  private double emptyNanos() throws ForkFailure {
    if (emptyNanos.isEmpty()) {
      String suite = EmptySuite.class.getName();
      try (Fork fork =
          launcher.start("empty", 1, Stopwatch.jvmArguments(suite), Budget.DEFAULT_TIMEOUT)) {
        fork.ask(
            new Command.Prepare(suite, EmptySuite.BENCHMARK, Optional.empty()),
            Reply.Prepared.class);
        ForkSamples empty =
            ForkSamples.ofSteadyState(
                TurnTaker.of(fork), EMPTY_OPERATION_BUDGET, OptionalLong.empty());
        emptyNanos =
            OptionalDouble.of((double) Collections.min(empty.batchNanos()) / empty.loops());
      }
    }
    return emptyNanos.getAsDouble();
  }

  private Fork start(PlannedPoint point, int number) throws ForkFailure {
    Declaration declared = point.declaration();
    List<String> jvmArgs = new ArrayList<>(heapFlags(declared.jvmArgs()));
    if (declared.mode() != Declaration.Mode.BENCHER) {
      jvmArgs.addAll(Stopwatch.jvmArguments(point.suite().className()));
    }
    jvmArgs.addAll(declared.jvmArgs());
    Duration timeout = settings.timeout().or(declared::timeout).orElse(Budget.DEFAULT_TIMEOUT);
    return launcher.start(point.rowName().id(), number, jvmArgs, timeout);
  }

  /** A smoke run's times mean nothing, so it does not wait for a heap to be touched. */
  List<String> heapFlags(List<String> benchmarksOwn) {
    return isSmoke() ? List.of() : JvmFlags.heap(jvm, benchmarksOwn);
  }

  private boolean isSmoke() {
    return settings.effort() == Effort.SMOKE;
  }
}
