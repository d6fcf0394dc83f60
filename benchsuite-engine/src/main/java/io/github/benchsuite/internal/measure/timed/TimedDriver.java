package io.github.benchsuite.internal.measure.timed;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.PointForks;
import io.github.benchsuite.internal.measure.driver.RowWarnings;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.timing.Stopwatch;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** Times an operation: warmed up and in batches, or else as one cold call in each fork. */
public record TimedDriver(PlannedPoint point, PointForks forks, EmptyLoop emptyLoop)
    implements Driver {

  @Override
  public Fork start(int number) throws ForkFailure {
    List<String> jvmArgs = new ArrayList<>(List.of(JvmFlags.cores(forks.jvm())));
    jvmArgs.addAll(Stopwatch.jvmArguments(point.suite().className()));
    return forks.start(point, number, jvmArgs, Timeouts.DEFAULT);
  }

  @Override
  public List<String> prepare(Fork fork) throws ForkFailure {
    Reply.Prepared prepared = fork.ask(point.prepare(), Reply.Prepared.class);
    return Stream.concat(
            RowWarnings.agent(prepared).stream(), RowWarnings.blackhole(prepared).stream())
        .toList();
  }

  @Override
  public Measurement measure() throws ForkFailure {
    List<ForkSamples> samples = new ArrayList<>();
    Set<String> warnings = new LinkedHashSet<>();
    int threads = point.declaration().threads();
    Timing timing;
    do {
      OptionalLong loops = samples.stream().mapToLong(ForkSamples::loops).findFirst();
      samples.add(sample(samples.size() + 1, loops, warnings));
      timing = timingOf(samples, threads);
    } while (isSteady()
        ? budget().needsAnotherFork(timing)
        : samples.size() < budget().coldForks());
    if (isSteady()) {
      warnings.addAll(cautions(timing, samples, threads));
    }
    return Measurement.timed(
        timing,
        samples.stream().flatMap(fork -> fork.allocatedBytes().stream()).reduce(Long::sum),
        List.copyOf(warnings));
  }

  @Override
  public Measurement inOneFork(int number) throws ForkFailure {
    Set<String> warnings = new LinkedHashSet<>();
    ForkSamples fork = sample(number, OptionalLong.empty(), warnings);
    return Measurement.timed(
        timingOf(List.of(fork), point.declaration().threads()),
        fork.allocatedBytes(),
        List.copyOf(warnings));
  }

  @Override
  public boolean canBeMatched() {
    return canTakeTurns() && forks.canMatch(point);
  }

  @Override
  public List<String> warningsAfterPairs(Measurement paired) throws ForkFailure {
    return emptyLoop.warningFor(paired.timing().orElseThrow()).stream().toList();
  }

  private ForkSamples sample(int number, OptionalLong loops, Set<String> warnings)
      throws ForkFailure {
    try (Fork fork = start(number)) {
      warnings.addAll(prepare(fork));
      ForkSamples samples =
          isSteady()
              ? ForkSamples.ofSteadyState(BatchTimer.of(fork), budget(), loops)
              : ForkSamples.ofOneCall(BatchTimer.of(fork));
      fork.finish();
      return samples;
    }
  }

  private static Timing timingOf(List<ForkSamples> samples, int threads) {
    return Timing.of(
        samples.stream()
            .map(fork -> fork.batchNanos().stream().map(nanos -> nanos * threads).toList())
            .toList(),
        samples.get(0).loops() * threads);
  }

  private List<String> cautions(Timing timing, List<ForkSamples> samples, int threads)
      throws ForkFailure {
    List<String> cautions = new ArrayList<>();
    RowWarnings.shortfall(timing, threads, budget()).ifPresent(cautions::add);
    // With too few samples, the warning about those is enough.
    if (timing.sampleCount() >= budget().minSamples()) {
      RowWarnings.warmUp(samples.stream().map(ForkSamples::settling).toList())
          .ifPresent(cautions::add);
    }
    RowWarnings.disagreement(timing).ifPresent(cautions::add);
    RowWarnings.crowdedCores(threads, forks.jvm().cores()).ifPresent(cautions::add);
    emptyLoop.warningFor(timing).ifPresent(cautions::add);
    return cautions;
  }

  private boolean isSteady() {
    return point.isSteady() && !forks.isSmoke();
  }

  private Budget budget() {
    return Budget.of(forks.sampling());
  }
}
