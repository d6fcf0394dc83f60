package io.github.benchsuite.calibration.explaining;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.Pairer;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.plan.AxisPoint;
import io.github.benchsuite.internal.profile.Profiler;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Diagnosis;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Prints where the guilty method stands among those that a diagnosis names, for each planted
 * slowdown.
 */
public final class Culprits {
  private static final Settings.Sampling QUICK =
      new Settings.Sampling(
          Effort.QUICK,
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          false);

  private Culprits() {}

  public static void print() throws ForkFailure, SideFailure {
    OwnForks forks = OwnForks.onThisJdk();
    Drivers drivers = new Drivers(forks.launcher(), forks.jvm(), QUICK);
    PairBudget budget = PairBudget.of(QUICK);
    Profiler profiler =
        new Profiler(QUICK.effort(), forks.launcher().testClasspath(), forks.launcher().folders());
    System.out.println(
        "| Guilty | Change | Rank by time | Rank by allocation | First by time |\n|:--|--:|--:|--:|:--|");
    for (String stage : Pipeline.STAGES) {
      Side old = side(drivers, "none");
      Side slowed = side(drivers, stage);
      Trial trial =
          new Pairer(
                  budget, ComparisonSettings.Jit.AUTO, new SplittableRandom(1), Clock.systemUTC())
              .compare(old, slowed, 5);
      PairedRule.Decision decision = requireNonNull(trial.decisions().get(Comparison.MEAN_TIME));
      Diagnosis found = profiler.contrast(old, slowed, Optional.of(decision.change()));
      System.out.printf(
          Locale.ROOT,
          "| %s | %+.0f%%, %s | %s | %s | %s |%n",
          stage,
          decision.mean().percent(),
          decision.verdict(),
          rank(found.time(), stage),
          rank(found.allocation(), stage),
          found.time().stream().map(Diagnosis.Culprit::place).findFirst().orElse(""));
    }
  }

  private static String rank(List<Diagnosis.Culprit> culprits, String stage) {
    int index =
        culprits.stream().map(Diagnosis.Culprit::method).toList().indexOf("Pipeline." + stage);
    return index < 0 ? "" : Integer.toString(index + 1);
  }

  private static Side side(Drivers drivers, String guilty) {
    Declaration declared =
        Declaration.plain(
            Pipeline.BENCHMARK, Declaration.Mode.STEADY, List.of("-Dguilty=" + guilty));
    return new Side(drivers, AxisPoint.of(new SuiteClass(Pipeline.class.getName()), declared));
  }
}
