package io.github.benchsuite.calibration.paired;

import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.internal.pair.Pair;
import io.github.benchsuite.internal.pair.PairSource;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.results.Comparison;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Runs the rule on suites of unchanged benchmarks, whose pairs are drawn from measured ones. */
final class Resampling {
  static final int SUITES = 2_000;
  private static final int BENCHMARKS = 50;

  /** The pairs of one workload, and what each took. */
  private record Pool(List<Pair> pairs, double secondsEach) {
    static Pool of(List<Outcome> outcomes) {
      List<Pair> pairs =
          outcomes.stream()
              .flatMap(outcome -> outcome.pairs().stream())
              .map(Outcome.Means::toPair)
              .toList();
      return new Pool(pairs, outcomes.stream().mapToDouble(Outcome::seconds).sum() / pairs.size());
    }
  }

  private static final class Draws implements PairSource {
    private final List<Pair> drawn = new ArrayList<>();
    private final Pool pool;
    private final RandomGenerator random;

    Draws(Pool pool, RandomGenerator random) {
      this.pool = pool;
      this.random = random;
    }

    @Override
    public List<Pair> more() {
      drawn.add(pool.pairs().get(random.nextInt(pool.pairs().size())));
      return drawn;
    }

    @Override
    public Duration elapsed() {
      return Duration.ofMillis(Math.round(1e3 * pool.secondsEach() * drawn.size()));
    }
  }

  private Resampling() {}

  /** How many of the suites have a regression, given comparisons of identical code. */
  static int failingSuites(List<Outcome> identical) throws SideFailure {
    List<Pool> pools =
        identical.stream()
            .collect(groupingBy(outcome -> outcome.job().work(), TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(Pool::of)
            .toList();
    RandomGenerator random = new SplittableRandom(1);
    int failing = 0;
    for (int suite = 0; suite < SUITES; suite++) {
      boolean fails = false;
      for (int benchmark = 0; benchmark < BENCHMARKS && !fails; benchmark++) {
        Trial trial =
            Trial.run(
                new Draws(pools.get(random.nextInt(pools.size())), random),
                identical.get(0).job().threshold(),
                Campaign.BUDGET);
        fails =
            trial.decisions().values().stream()
                .anyMatch(decision -> decision.verdict() == Comparison.Verdict.REGRESSION);
      }
      failing += fails ? 1 : 0;
    }
    return failing;
  }
}
