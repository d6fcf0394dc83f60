package io.github.benchsuite.calibration.paired;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.pair.OpenTrial;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Runs today's rule on made-up comparisons, whose pairs are drawn from recorded comparisons.
 * Nothing is measured, so the figures are the same on any machine.
 */
final class Resampling {
  private static final int BUILDS = 1_000;
  private static final String NOT_RECORDED = "no pairs yet";

  private static final PairBudget QUICK =
      PairBudget.of(
          new Settings.Sampling(
              Effort.QUICK,
              Optional.empty(),
              Optional.empty(),
              Optional.empty(),
              Optional.empty(),
              false));

  /** One line of the table: whose pairs are drawn, their slowdown, and how they are judged. */
  private record Scenario(
      String title, int rows, Predicate<Job> from, int percent, int threshold, PairBudget budget) {}

  private static final Predicate<Job> HARMLESS = Predicate.not(Job::hasCostlyEdit);

  private static final List<Scenario> SCENARIOS =
      List.of(
          new Scenario("Suites of 50 unchanged rows", 50, HARMLESS, 0, 5, Campaign.BUDGET),
          new Scenario("… with the budget of `quick`", 50, HARMLESS, 0, 5, QUICK),
          new Scenario(
              "One unchanged row, at a threshold of 2", 1, HARMLESS, 0, 2, Campaign.BUDGET),
          new Scenario("One row at +10%", 1, HARMLESS, 10, 5, Campaign.BUDGET),
          new Scenario("One row at +5%, at a threshold of 2", 1, HARMLESS, 5, 2, Campaign.BUDGET),
          new Scenario(
              "One row with the costly edit", 1, Job::hasCostlyEdit, 0, 5, Campaign.BUDGET));

  private final Scenario scenario;
  private final List<RecordedPairs> pools;
  private final RandomGenerator random = new SplittableRandom(1);

  private Resampling(List<JournalLine> recorded, Scenario scenario) {
    this.scenario = scenario;
    this.pools =
        RecordedPairs.of(
            recorded.stream().filter(each -> scenario.from.test(each.job())).toList(),
            scenario.percent);
  }

  /** Prints its table, given the comparisons of even slowdowns and of none, under each load. */
  static void print(List<JournalLine> idle, List<JournalLine> busy) throws SideFailure {
    System.out.println("| The build has | Idle | Busy |\n|:--|--:|--:|");
    for (Scenario scenario : SCENARIOS) {
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %s |%n",
          scenario.title,
          new Resampling(idle, scenario).failingBuilds(),
          new Resampling(busy, scenario).failingBuilds());
    }
    System.out.println();
  }

  /** Prints how suites of 50 fare under a time budget, given the same comparisons. */
  static void printBudgeted(List<JournalLine> idle, List<JournalLine> busy) {
    System.out.println("| A gated build fails | Pairs a row | Idle | Busy |\n|:--|--:|--:|--:|");
    for (int percent : List.of(0, 10, 30)) {
      Scenario one = new Scenario("", 1, HARMLESS, percent, 5, Campaign.BUDGET);
      for (double pairs : List.of(1.0, 1.5, 2.0, 4.0)) {
        System.out.printf(
            Locale.ROOT,
            "| %s | %s | %s | %s |%n",
            percent == 0 ? "Identical code" : "One row at +" + percent + "%",
            Quantities.plain(pairs),
            new Resampling(idle, SCENARIOS.get(0)).failingUnder(pairs, new Resampling(idle, one)),
            new Resampling(busy, SCENARIOS.get(0)).failingUnder(pairs, new Resampling(busy, one)));
      }
    }
    System.out.println();
  }

  /** Each suite has one row from another scenario, and time for so many pairs a row. */
  private String failingUnder(double pairsPerRow, Resampling other) {
    if (pools.isEmpty()) {
      return NOT_RECORDED;
    }
    double failing = 0;
    for (int build = 0; build < BUILDS; build++) {
      List<RecordedPairs> rows = new ArrayList<>(List.of(other.anyPool()));
      while (rows.size() < scenario.rows) {
        rows.add(anyPool());
      }
      double seconds = pairsPerRow * rows.stream().mapToDouble(RecordedPairs::secondsEach).sum();
      List<OpenTrial> trials = rows.stream().map(this::open).toList();
      failing += BudgetedSuite.fails(trials, Duration.ofMillis(Math.round(1e3 * seconds))) ? 1 : 0;
    }
    return Quantities.percent(failing / BUILDS);
  }

  private RecordedPairs anyPool() {
    return pools.get(random.nextInt(pools.size()));
  }

  private OpenTrial open(RecordedPairs pool) {
    return pool.open(scenario.threshold, scenario.budget, random);
  }

  private String failingBuilds() throws SideFailure {
    if (pools.isEmpty()) {
      return NOT_RECORDED;
    }
    double failing = 0;
    double confirmed = 0;
    for (int build = 0; build < BUILDS; build++) {
      Set<Ending> endings = EnumSet.noneOf(Ending.class);
      for (int row = 0; row < scenario.rows; row++) {
        endings.add(compare());
      }
      Ending worst = Collections.max(endings);
      failing += worst == Ending.PASS ? 0 : 1;
      confirmed += worst == Ending.REGRESSION ? 1 : 0;
    }
    return Quantities.percent(failing / BUILDS)
        + " ("
        + Quantities.percent(confirmed / BUILDS)
        + ")";
  }

  private Ending compare() throws SideFailure {
    Trial trial = open(anyPool()).finish();
    PairedRule.Decision decision = requireNonNull(trial.decisions().get(Comparison.MEAN_TIME));

    PairedRule rule =
        new PairedRule(scenario.threshold, Row.Direction.LOWER, scenario.budget.maxPairs());
    return Ending.of(decision, rule);
  }
}
