package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.message.Spelling;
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
final class JmhMeter {
  private final Reply.Described jvm;
  private final Settings.Sampling settings;
  private final Budget budget;
  private final JmhStubs stubs;
  private final Spelling spelling;

  /** Where a fork's iterations come from. */
  private enum Schedule {
    SMOKE,
    /** Single shots always do, since their number says how cold they are. */
    ANNOTATIONS,
    EFFORT
  }

  JmhMeter(Launcher launcher, Reply.Described jvm, Settings.Sampling settings) {
    this.jvm = jvm;
    this.settings = settings;
    this.budget = Budget.of(settings);
    this.spelling = launcher.spelling();
    this.stubs = new JmhStubs(launcher);
  }

  Measurement measure(PlannedPoint point) throws ForkFailure {
    int discarded = obeysAnnotations() ? timingsOf(point).warmUpForks() : 0;
    List<JmhSamples> forks = new ArrayList<>();
    Set<String> warnings = new LinkedHashSet<>();
    while (forks.size() < discarded + forksOf(point)) {
      forks.add(sample(point, forks.size() + 1, warnings));
    }
    forks.subList(0, discarded).clear();
    warnings.addAll(cautions(point, forks));
    return measurement(point, forks, warnings);
  }

  /** One JVM's share, for a comparison that alternates whole JVMs. */
  Measurement inOneFork(PlannedPoint point, int number) throws ForkFailure {
    Set<String> warnings = new LinkedHashSet<>();
    return measurement(point, List.of(sample(point, number, warnings)), warnings);
  }

  Fork start(PlannedPoint point, int number) throws ForkFailure {
    requireValues(point);
    JmhStubs.Built built = stubs.of(point.suite());
    List<String> own = point.declaration().jvmArgs();
    List<String> jvmArgs =
        new ArrayList<>(scheduleOf(point) == Schedule.SMOKE ? List.of() : JvmFlags.heap(jvm, own));
    jvmArgs.add(JvmFlags.cores(jvm));
    jvmArgs.addAll(built.jvmArgs());
    jvmArgs.addAll(own);
    Duration planned =
        obeysAnnotations()
            ? timingsOf(point).warmUp().total().plus(timingsOf(point).measurement().total())
            : Duration.ZERO;
    return point
        .hidingItsSecrets(built.launcher())
        .start(
            point.rowName().id(),
            number,
            jvmArgs,
            settings.timeout().orElse(Timeouts.DEFAULT.plus(planned)));
  }

  /** Makes a fork ready for short turns, and returns what is doubtful about it. */
  List<String> setUp(Fork fork, PlannedPoint point) throws ForkFailure {
    List<String> warnings = prepare(fork, point);
    JmhSamples.warmUp(fork, Duration.ZERO);
    return warnings;
  }

  private static List<String> prepare(Fork fork, PlannedPoint point) throws ForkFailure {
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
      warnings.addAll(prepare(fork, point));
      JmhSamples samples =
          switch (scheduleOf(point)) {
            case SMOKE -> JmhSamples.ofSmoke(fork);
            case ANNOTATIONS -> JmhSamples.asAnnotated(fork, timingsOf(point));
            case EFFORT -> JmhSamples.ofSteadyState(fork, budget, point.declaration().threads());
          };
      fork.finish();
      return samples;
    }
  }

  /** What JMH itself allocates in an iteration would swamp a single shot. */
  private static Measurement measurement(
      PlannedPoint point, List<JmhSamples> forks, Set<String> warnings) {
    return Measurement.timed(
        JmhSamples.timingOf(forks),
        isSingleShot(point) ? Optional.empty() : JmhSamples.allocatedBytes(forks),
        List.copyOf(warnings));
  }

  private List<String> cautions(PlannedPoint point, List<JmhSamples> forks) {
    List<String> cautions = new ArrayList<>();
    Timing timing = JmhSamples.timingOf(forks);
    if (scheduleOf(point) == Schedule.EFFORT) {
      RowWarnings.fewSamples(
              timing,
              budget,
              "iterations",
              (double) forks.get(0).iterations().get(0).turn().wallNanos())
          .or(() -> RowWarnings.warmUp(forks.stream().map(JmhSamples::settled).toList(), budget))
          .ifPresent(cautions::add);
    }
    if (scheduleOf(point) != Schedule.SMOKE && !isSingleShot(point)) {
      RowWarnings.disagreement(timing).ifPresent(cautions::add);
      RowWarnings.crowdedCores(point.declaration().threads(), jvm.cores()).ifPresent(cautions::add);
    }
    return cautions;
  }

  private int forksOf(PlannedPoint point) {
    if (obeysAnnotations()) {
      return settings.forks().orElse(timingsOf(point).forks());
    }
    return isSingleShot(point) && timingsOf(point).measurement().count() == 1
        ? budget.coldForks()
        : budget.forks();
  }

  private Schedule scheduleOf(PlannedPoint point) {
    if (settings.effort() == Effort.SMOKE) {
      return Schedule.SMOKE;
    }
    return settings.jmhTimings() || isSingleShot(point) ? Schedule.ANNOTATIONS : Schedule.EFFORT;
  }

  private boolean obeysAnnotations() {
    return settings.jmhTimings() && settings.effort() != Effort.SMOKE;
  }

  private void requireValues(PlannedPoint point) throws ForkFailure {
    for (String parameter : point.declaration().jmh().orElseThrow().parameters().keySet()) {
      if (!point.parameters().containsKey(parameter)) {
        throw ForkFailure.stopped(
            "has no value for its @Param "
                + parameter
                + ". Give some with "
                + spelling.setting("scale=")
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
