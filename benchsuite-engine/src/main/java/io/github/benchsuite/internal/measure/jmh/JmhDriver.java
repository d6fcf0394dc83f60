package io.github.benchsuite.internal.measure.jmh;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.PointForks;
import io.github.benchsuite.internal.measure.driver.RowWarnings;
import io.github.benchsuite.internal.plan.JmhPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Measures one row of a JMH benchmark, in JVMs of its own. */
public record JmhDriver(JmhPoint point, PointForks forks, JmhStubs stubs) implements Driver {

  /** Where a fork's iterations come from. */
  private enum Schedule {
    SMOKE,
    /** Single shots always do, since their number says how cold they are. */
    ANNOTATIONS,
    EFFORT
  }

  @Override
  public Measurement measure() throws ForkFailure {
    int discarded = obeysAnnotations() ? point.jmh().timings().warmUpForks() : 0;
    List<JmhSamples> samples = new ArrayList<>();
    Set<String> warnings = new LinkedHashSet<>();
    while (samples.size() < discarded + forkCount()
        || (schedule() == Schedule.EFFORT
            && budget().needsAnotherFork(JmhSamples.timingOf(samples)))) {
      samples.add(sample(samples.size() + 1, warnings));
    }
    samples.subList(0, discarded).clear();
    warnings.addAll(cautions(samples));
    return measurement(samples, warnings);
  }

  @Override
  public Measurement inOneFork(int number) throws ForkFailure {
    Set<String> warnings = new LinkedHashSet<>();
    return measurement(List.of(sample(number, warnings)), warnings);
  }

  @Override
  public Fork start(int number) throws ForkFailure {
    requireValues();
    JmhStubs.Built built = stubs.of(point.suite());
    List<String> jvmArgs = new ArrayList<>(List.of(JvmFlags.cores(forks.jvm())));
    jvmArgs.addAll(built.jvmArgs());
    Duration planned =
        obeysAnnotations()
            ? point
                .jmh()
                .timings()
                .warmUp()
                .total()
                .plus(point.jmh().timings().measurement().total())
            : Duration.ZERO;
    return forks
        .with(forks.launcher().forJmh(Optional.of(built.folder())))
        .start(point, number, jvmArgs, Timeouts.DEFAULT.plus(planned));
  }

  @Override
  public boolean canTakeTurns() {
    return Driver.super.canTakeTurns() && !forks.sampling().jmhTimings();
  }

  @Override
  public boolean canBeMatched() {
    return canTakeTurns() && point.jmh().countable() && forks.canMatch(point);
  }

  @Override
  public boolean canDeclareExclusive() {
    return false;
  }

  /** JMH builds a fixture in the first iteration, so this runs one. */
  @Override
  public List<String> prepare(Fork fork) throws ForkFailure {
    List<String> warnings = pick(fork);
    JmhSamples.warmUp(fork, Duration.ZERO);
    return warnings;
  }

  private List<String> pick(Fork fork) throws ForkFailure {
    List<String> warnings = new ArrayList<>();
    ForkCommand prepare = point.prepare(forks.draw().isPresent());
    RowWarnings.agent(fork.ask(prepare, Reply.Prepared.class)).ifPresent(warnings::add);
    if (point.jmh().namesAJvm()) {
      warnings.add("The JVM that its @Fork names was not used. Choose one with the jvm setting.");
    }
    return warnings;
  }

  private JmhSamples sample(int number, Set<String> warnings) throws ForkFailure {
    try (Fork fork = start(number)) {
      warnings.addAll(pick(fork));
      JmhSamples sampled =
          switch (schedule()) {
            case SMOKE -> JmhSamples.ofSmoke(fork);
            case ANNOTATIONS -> JmhSamples.asAnnotated(fork, point.jmh().timings());
            case EFFORT -> JmhSamples.ofSteadyState(fork, budget(), point.declaration().threads());
          };
      fork.finish();
      return sampled;
    }
  }

  /** What JMH itself allocates in an iteration would swamp a single shot. */
  private Measurement measurement(List<JmhSamples> samples, Set<String> warnings) {
    return Measurement.timed(
        JmhSamples.timingOf(samples),
        point.procedure().singleShot() ? Optional.empty() : JmhSamples.allocatedBytes(samples),
        List.copyOf(warnings));
  }

  private List<String> cautions(List<JmhSamples> samples) {
    List<String> cautions = new ArrayList<>();
    Timing timing = JmhSamples.timingOf(samples);
    if (schedule() == Schedule.EFFORT) {
      RowWarnings.fewSamples(
              timing,
              budget(),
              "iterations",
              (double) samples.get(0).iterations().get(0).turn().wallNanos())
          .or(() -> RowWarnings.warmUp(samples.stream().map(JmhSamples::settling).toList()))
          .ifPresent(cautions::add);
    }
    if (schedule() != Schedule.SMOKE && !point.procedure().singleShot()) {
      RowWarnings.disagreement(timing).ifPresent(cautions::add);
      RowWarnings.crowdedCores(point.declaration().threads(), forks.jvm().cores())
          .ifPresent(cautions::add);
    }
    return cautions;
  }

  private int forkCount() {
    if (obeysAnnotations()) {
      return forks.sampling().forks().orElse(point.jmh().timings().forks());
    }
    return point.procedure().singleShot() && point.jmh().timings().measurement().count() == 1
        ? budget().coldForks()
        : budget().forks();
  }

  private Schedule schedule() {
    if (forks.isSmoke()) {
      return Schedule.SMOKE;
    }
    return forks.sampling().jmhTimings() || point.procedure().singleShot()
        ? Schedule.ANNOTATIONS
        : Schedule.EFFORT;
  }

  private boolean obeysAnnotations() {
    return forks.sampling().jmhTimings() && !forks.isSmoke();
  }

  private void requireValues() throws ForkFailure {
    for (String parameter : point.jmh().parameters().keySet()) {
      if (!point.parameters().containsKey(parameter)) {
        throw ForkFailure.stopped(
            "has no value for its @Param "
                + parameter
                + ". Give some with "
                + forks.launcher().spelling().setting("scale=")
                + point.rowName().baseId()
                + "@"
                + parameter
                + "=10,100.");
      }
    }
  }

  private Budget budget() {
    return Budget.of(forks.sampling());
  }
}
