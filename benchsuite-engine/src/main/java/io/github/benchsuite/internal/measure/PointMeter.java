package io.github.benchsuite.internal.measure;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.TaskDeclaration;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.scoring.TaskAccumulator;
import io.github.benchsuite.internal.scoring.TaskMeasurement;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.task.Values;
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
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Measures one point at a time, each in JVMs of its own, one after the other. */
public final class PointMeter implements Measurer.Meter {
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
  private final JmhMeter jmh;
  private OptionalDouble emptyNanos = OptionalDouble.empty();

  public PointMeter(Launcher launcher, Reply.Described jvm, Settings.Sampling settings) {
    this.launcher = launcher;
    this.jvm = jvm;
    this.settings = settings;
    this.budget = Budget.of(settings);
    this.jmh = new JmhMeter(launcher, jvm, settings);
  }

  /** Returns a meter like this one, whose JVMs another launcher starts. */
  public PointMeter with(Launcher other) {
    return new PointMeter(other, jvm, settings);
  }

  /** Returns a meter like this one, whose JVMs are fit for profiling. */
  public PointMeter profiled() {
    return with(launcher.profiled());
  }

  @Override
  public Measurement measure(PlannedPoint point) throws ForkFailure {
    if (point.isJmh()) {
      return jmh.measure(point);
    }
    if (point.declaration().mode() == Declaration.Mode.BENCHER) {
      return runBencher(point, 1);
    }
    List<ForkSamples> forks = new ArrayList<>();
    Set<String> warnings = new LinkedHashSet<>();
    while (forks.size() < (isSteady(point) ? budget.forks() : budget.coldForks())) {
      OptionalLong loops = forks.stream().mapToLong(ForkSamples::loops).findFirst();
      forks.add(sample(point, forks.size() + 1, loops, warnings));
    }
    int threads = point.declaration().threads();
    Timing timing = timingOf(forks, threads);
    if (isSteady(point)) {
      warnings.addAll(cautions(timing, forks, threads));
    }
    return Measurement.timed(
        timing,
        forks.stream().flatMap(fork -> fork.allocatedBytes().stream()).reduce(Long::sum),
        List.copyOf(warnings));
  }

  @Override
  public Duration guessPerPoint() {
    return budget.guessPerPoint();
  }

  /** One JVM's share of a point, for a comparison that alternates whole JVMs. */
  public Measurement inOneFork(PlannedPoint point, int number) throws ForkFailure {
    if (point.isJmh()) {
      return jmh.inOneFork(point, number);
    }
    if (point.taskEntry().isPresent()) {
      return runTasks(point, number);
    }
    if (point.declaration().mode() == Declaration.Mode.BENCHER) {
      return runBencher(point, number);
    }
    Set<String> warnings = new LinkedHashSet<>();
    ForkSamples fork = sample(point, number, OptionalLong.empty(), warnings);
    return Measurement.timed(
        timingOf(List.of(fork), point.declaration().threads()),
        fork.allocatedBytes(),
        List.copyOf(warnings));
  }

  /** Whether two JVMs can be alive with this point at once, and time it in short turns. */
  public boolean canTakeTurns(PlannedPoint point) {
    return point.declaration().mode() == Declaration.Mode.STEADY
        && !point.declaration().exclusive()
        && !(point.isJmh() && settings.jmhTimings());
  }

  /** Builds a timed point's fixture in a new fork, and returns what is doubtful about that JVM. */
  public List<String> prepare(Fork fork, PlannedPoint point) throws ForkFailure {
    if (point.isJmh()) {
      return jmh.setUp(fork, point);
    }
    Reply.Prepared prepared = fork.ask(point.prepare(), Reply.Prepared.class);
    return Stream.concat(
            RowWarnings.agent(prepared).stream(), RowWarnings.blackhole(prepared).stream())
        .toList();
  }

  /** The warning for a time that is no more than the timing loop's own. */
  public Optional<String> emptiness(Timing timing) throws ForkFailure {
    return timing.fastestNanos() < SURELY_NOT_EMPTY_NANOS
        ? RowWarnings.emptiness(timing, emptyNanos())
        : Optional.empty();
  }

  private Measurement runBencher(PlannedPoint point, int number) throws ForkFailure {
    try (Fork fork = start(point, number)) {
      Reply.Prepared prepared = fork.ask(point.prepare(), Reply.Prepared.class);
      Reply.Benched result = fork.ask(new Command.RunBencher(), Reply.Benched.class);
      fork.finish();
      return new Measurement(
          Optional.empty(), result.metrics(), RowWarnings.agent(prepared).stream().toList(), false);
    }
  }

  private Measurement runTasks(PlannedPoint point, int number) throws ForkFailure {
    // The run before the pairs had the first number.
    try (Fork fork = start(point, number + 1)) {
      fork.ask(point.prepare(), Reply.Prepared.class);
      TaskMeasurement measured = runTasksIn(fork, point);
      fork.finish();
      return measured.numbers();
    }
  }

  /** Runs a participant once more. No record is kept, and {@code onComplete} is not called. */
  public TaskMeasurement runTasksIn(Fork prepared, PlannedPoint point) throws ForkFailure {
    PlannedPoint.TaskEntry taskEntry = point.taskEntry().orElseThrow();
    TaskMeasurement measured = measurementOf(point);
    try {
      prepared.ask(
          taskEntry
              .task()
              .command(
                  List.of(taskEntry.shownName()),
                  measured.accumulator().rules(),
                  LogEntry.Level.ERROR,
                  true),
          Reply.Done.class,
          measured::add);
    } catch (TaskAccumulator.Overfull e) {
      throw ForkFailure.stopped(requireNonNull(e.getMessage()));
    }
    return measured;
  }

  private ForkSamples sample(
      PlannedPoint point, int number, OptionalLong loops, Set<String> warnings) throws ForkFailure {
    try (Fork fork = start(point, number)) {
      warnings.addAll(prepare(fork, point));
      ForkSamples samples =
          isSteady(point)
              ? ForkSamples.ofSteadyState(BatchTimer.of(fork), budget, loops)
              : ForkSamples.ofOneCall(BatchTimer.of(fork));
      fork.finish();
      return samples;
    }
  }

  private static Timing timingOf(List<ForkSamples> forks, int threads) {
    return Timing.of(
        forks.stream()
            .map(fork -> fork.batchNanos().stream().map(nanos -> nanos * threads).toList())
            .toList(),
        forks.get(0).loops() * threads);
  }

  private List<String> cautions(Timing timing, List<ForkSamples> forks, int threads)
      throws ForkFailure {
    List<String> cautions = new ArrayList<>();
    RowWarnings.shortfall(timing, threads, budget).ifPresent(cautions::add);
    // Calls too slow for the samples are too slow to show a trend, and one warning says it.
    if (timing.sampleCount() >= budget.minSamples()) {
      RowWarnings.warmUp(forks.stream().map(ForkSamples::settled).toList(), budget)
          .ifPresent(
              caution ->
                  cautions.add(
                      caution + " If each call changes the next one's work, use freshInput()."));
    }
    RowWarnings.disagreement(timing).ifPresent(cautions::add);
    RowWarnings.crowdedCores(threads, jvm.cores()).ifPresent(cautions::add);
    emptiness(timing).ifPresent(cautions::add);
    return cautions;
  }

  /** The loop's own cost on this machine, measured once, when a row first comes near it. */
  private double emptyNanos() throws ForkFailure {
    if (emptyNanos.isEmpty()) {
      String suite = EmptySuite.class.getName();
      try (Fork fork =
          launcher.start("empty", 1, Stopwatch.jvmArguments(suite), Timeouts.DEFAULT)) {
        fork.ask(
            new Command.Prepare(suite, EmptySuite.BENCHMARK, Optional.empty()),
            Reply.Prepared.class);
        ForkSamples empty =
            ForkSamples.ofSteadyState(
                BatchTimer.of(fork), EMPTY_OPERATION_BUDGET, OptionalLong.empty());
        emptyNanos =
            OptionalDouble.of((double) Collections.min(empty.batchNanos()) / empty.loops());
      }
    }
    return emptyNanos.getAsDouble();
  }

  /** Starts a JVM for a point. The number names its log. */
  public Fork start(PlannedPoint point, int number) throws ForkFailure {
    if (point.isJmh()) {
      return jmh.start(point, number);
    }
    Declaration declared = point.declaration();
    List<String> jvmArgs = new ArrayList<>(heapFlags(declared.jvmArgs()));
    if (declared.mode() == Declaration.Mode.STEADY
        || declared.mode() == Declaration.Mode.SINGLE_SHOT) {
      jvmArgs.add(JvmFlags.cores(jvm));
      jvmArgs.addAll(Stopwatch.jvmArguments(point.suite().className()));
    }
    jvmArgs.addAll(declared.jvmArgs());
    Duration timeout =
        settings
            .timeout()
            .or(declared::timeout)
            .orElse(declared.task().isPresent() ? Timeouts.LONGEST : Timeouts.DEFAULT);
    return point.hidingItsSecrets(launcher).start(point.rowName().id(), number, jvmArgs, timeout);
  }

  /** Returns a participant's measurement, which has no tasks yet. */
  TaskMeasurement measurementOf(PlannedPoint participant) {
    PlannedPoint.TaskEntry taskEntry = participant.taskEntry().orElseThrow();
    TaskDeclaration declared = taskEntry.task().declared();
    UnaryOperator<String> scrubber = scrubberOf(participant);
    return new TaskMeasurement(
        new TaskAccumulator(
            TaskResult.blank(
                declared.slug(),
                taskEntry.shownName(),
                taskEntry.task().name().orElse(null),
                Values.mapText(declared.dimensions(), scrubber),
                taskEntry.task().setup(launcher.secrets()::redactFlags),
                declared.scoring().orElse(null),
                declared.display())),
        scrubber);
  }

  /** Hides what is secret in a point's forks, wherever it appears in text. */
  UnaryOperator<String> scrubberOf(PlannedPoint point) {
    return point.hidingItsSecrets(launcher).scrubber(point.declaration().jvmArgs());
  }

  /** A smoke run's times mean nothing, so it does not wait for a heap to be touched. */
  public List<String> heapFlags(List<String> benchmarksOwn) {
    return isSmoke() ? List.of() : JvmFlags.heap(jvm, benchmarksOwn);
  }

  private boolean isSteady(PlannedPoint point) {
    return point.declaration().mode() == Declaration.Mode.STEADY && !isSmoke();
  }

  private boolean isSmoke() {
    return settings.effort() == Effort.SMOKE;
  }
}
