package io.github.benchsuite.internal.measure.jmh;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.PointForks;
import io.github.benchsuite.internal.measure.driver.RowWarnings;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Measures one row of a JMH benchmark at a time, each in JVMs of its own. */
public final class JmhDriver implements Driver {
  private final PointForks forks;
  private final Settings.Sampling sampling;
  private final Budget budget;
  private final JmhStubs stubs;

  /** Where a fork's iterations come from. */
  private enum Schedule {
    SMOKE,
    /** Single shots always do, since their number says how cold they are. */
    ANNOTATIONS,
    EFFORT
  }

  public JmhDriver(PointForks forks) {
    this.forks = forks;
    this.sampling = forks.sampling();
    this.budget = Budget.of(sampling);
    this.stubs = new JmhStubs(forks.launcher());
  }

  @Override
  public Measurement measure(PlannedPoint point) throws ForkFailure {
    int discarded = obeysAnnotations() ? timingsOf(point).warmUpForks() : 0;
    List<JmhSamples> samples = new ArrayList<>();
    Set<String> warnings = new LinkedHashSet<>();
    while (samples.size() < discarded + forksOf(point)) {
      samples.add(sample(point, samples.size() + 1, warnings));
    }
    samples.subList(0, discarded).clear();
    warnings.addAll(cautions(point, samples));
    return measurement(point, samples, warnings);
  }

  @Override
  public Measurement inOneFork(PlannedPoint point, int number) throws ForkFailure {
    Set<String> warnings = new LinkedHashSet<>();
    return measurement(point, List.of(sample(point, number, warnings)), warnings);
  }

  @Override
  public Fork start(PlannedPoint point, int number) throws ForkFailure {
    requireValues(point);
    JmhStubs.Built built = stubs.of(point.suite());
    List<String> jvmArgs = new ArrayList<>(List.of(JvmFlags.cores(forks.jvm())));
    jvmArgs.addAll(built.jvmArgs());
    Duration planned =
        obeysAnnotations()
            ? timingsOf(point).warmUp().total().plus(timingsOf(point).measurement().total())
            : Duration.ZERO;
    return forks
        .with(built.launcher())
        .start(point, number, jvmArgs, Timeouts.DEFAULT.plus(planned));
  }

  @Override
  public boolean canTakeTurns(PlannedPoint point) {
    return point.isSteady() && !point.declaration().exclusive() && !sampling.jmhTimings();
  }

  @Override
  public boolean canDeclareExclusive() {
    return false;
  }

  /** JMH builds a fixture in the first iteration, so this runs one. */
  @Override
  public List<String> prepare(Fork fork, PlannedPoint point) throws ForkFailure {
    List<String> warnings = pick(fork, point);
    JmhSamples.warmUp(fork, Duration.ZERO);
    return warnings;
  }

  private static List<String> pick(Fork fork, PlannedPoint point) throws ForkFailure {
    List<String> warnings = new ArrayList<>();
    RowWarnings.agent(fork.ask(point.prepare(), Reply.Prepared.class)).ifPresent(warnings::add);
    if (point.declaration().jmh().orElseThrow().namesAJvm()) {
      warnings.add("The JVM that its @Fork names was not used. Choose one with the jvm setting.");
    }
    return warnings;
  }

  private JmhSamples sample(PlannedPoint point, int number, Set<String> warnings)
      throws ForkFailure {
    try (Fork fork = start(point, number)) {
      warnings.addAll(pick(fork, point));
      JmhSamples sampled =
          switch (scheduleOf(point)) {
            case SMOKE -> JmhSamples.ofSmoke(fork);
            case ANNOTATIONS -> JmhSamples.asAnnotated(fork, timingsOf(point));
            case EFFORT -> JmhSamples.ofSteadyState(fork, budget, point.declaration().threads());
          };
      fork.finish();
      return sampled;
    }
  }

  /** What JMH itself allocates in an iteration would swamp a single shot. */
  private static Measurement measurement(
      PlannedPoint point, List<JmhSamples> samples, Set<String> warnings) {
    return Measurement.timed(
        JmhSamples.timingOf(samples),
        isSingleShot(point) ? Optional.empty() : JmhSamples.allocatedBytes(samples),
        List.copyOf(warnings));
  }

  private List<String> cautions(PlannedPoint point, List<JmhSamples> samples) {
    List<String> cautions = new ArrayList<>();
    Timing timing = JmhSamples.timingOf(samples);
    if (scheduleOf(point) == Schedule.EFFORT) {
      RowWarnings.fewSamples(
              timing,
              budget,
              "iterations",
              (double) samples.get(0).iterations().get(0).turn().wallNanos())
          .or(() -> RowWarnings.warmUp(samples.stream().map(JmhSamples::settled).toList(), budget))
          .ifPresent(cautions::add);
    }
    if (scheduleOf(point) != Schedule.SMOKE && !isSingleShot(point)) {
      RowWarnings.disagreement(timing).ifPresent(cautions::add);
      RowWarnings.crowdedCores(point.declaration().threads(), forks.jvm().cores())
          .ifPresent(cautions::add);
    }
    return cautions;
  }

  private int forksOf(PlannedPoint point) {
    if (obeysAnnotations()) {
      return sampling.forks().orElse(timingsOf(point).forks());
    }
    return isSingleShot(point) && timingsOf(point).measurement().count() == 1
        ? budget.coldForks()
        : budget.forks();
  }

  private Schedule scheduleOf(PlannedPoint point) {
    if (sampling.effort() == Effort.SMOKE) {
      return Schedule.SMOKE;
    }
    return sampling.jmhTimings() || isSingleShot(point) ? Schedule.ANNOTATIONS : Schedule.EFFORT;
  }

  private boolean obeysAnnotations() {
    return sampling.jmhTimings() && sampling.effort() != Effort.SMOKE;
  }

  private void requireValues(PlannedPoint point) throws ForkFailure {
    for (String parameter : point.declaration().jmh().orElseThrow().parameters().keySet()) {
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

  private static boolean isSingleShot(PlannedPoint point) {
    return point.declaration().mode() == Declaration.Mode.SINGLE_SHOT;
  }

  private static JmhDeclaration.Timings timingsOf(PlannedPoint point) {
    return point.declaration().jmh().orElseThrow().timings();
  }
}
