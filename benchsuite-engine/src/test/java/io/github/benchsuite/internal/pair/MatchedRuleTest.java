package io.github.benchsuite.internal.pair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule, on seeded pairs of both kinds, whose true changes are known and may differ. */
class MatchedRuleTest {

  private static final int THRESHOLD = 5;
  private static final int TRIALS = 300;

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    // matched, free, verdict, matched pairs, free pairs
    "0, 0, UNCHANGED, 3, 2",
    "0, 12, REGRESSION, 3, 6",
    "20, 20, REGRESSION, 3, 3",
    "-20, -20, IMPROVEMENT, 3, 3",
    "20, 0, UNCHANGED, 3, 3",
    "-20, 0, UNCHANGED, 3, 3",
    "-20, 20, REGRESSION, 3, 6",
    "50, 20, REGRESSION, 3, 6",
    "4, 20, REGRESSION, 6, 6",
    "4, 0, UNCHANGED, 6, 3"
  })
  void freePairsBearOutWhatMatchedOnesShowOrElseDecide(
      double matched, double free, Comparison.Verdict verdict, int matchedPairs, int freePairs)
      throws SideFailure {
    Trial trial = open(new Seeded(matched, 0.0001), new Seeded(free, 0.0001)).finish();

    assertThat(decisionOf(trial).verdict()).isEqualTo(verdict);
    assertThat(decisionOf(trial).mean().percent()).isCloseTo(free, within(0.1));
    assertThat(trial.matchedPairs()).hasSize(matchedPairs);
    assertThat(trial.freePairs()).hasSize(freePairs);
    assertThat(trial.notes().stream().anyMatch(note -> note.contains("did not confirm that")))
        .isEqualTo(matched != free && (matched == 0 || Math.abs(matched) > THRESHOLD));
  }

  @Test
  void aSlowdownWithinTheBiasTakesItsIntervalFromBothKinds() throws SideFailure {
    Trial trial =
        new OpenTrial(
                new Seeded(1.5, 0.0001), new Seeded(1.5, 0.0001), Thresholds.of(1), Budgets.of())
            .finish();

    assertThat(decisionOf(trial).verdict()).isEqualTo(Comparison.Verdict.REGRESSION);
    assertThat(decisionOf(trial).mean().low()).isStrictlyBetween(0.0, 1.5);
    assertThat(trial.freePairs()).hasSizeLessThan(PairedRule.PAIRS_FOR_A_FINDING);
  }

  @Test
  void aMetricThatFreePairsLackEndsWithTheirBudgetAndGetsNoVerdict() throws SideFailure {
    Seeded free = new Seeded(0, 0.001);
    free.reports = false;
    Trial trial = open(new Seeded(0, 0.001), free).finish();

    assertThat(trial.freePairs()).hasSize(Budgets.of("effort=normal").maxPairs());
    assertThat(trial.decisions()).isEmpty();
  }

  @Test
  void aRowThatLosesItsMatchIsJudgedByFreePairsAlone() throws SideFailure {
    Seeded matched = new Seeded(0, 0.001);
    matched.lostAfter = 2;
    Trial trial = open(matched, new Seeded(20, 0.001)).finish();

    assertThat(trial.matchedPairs()).hasSize(2);
    assertThat(decisionOf(trial))
        .returns(Comparison.Verdict.REGRESSION, PairedRule.Decision::verdict)
        .returns(PairedRule.PAIRS_FOR_A_FINDING, PairedRule.Decision::pairs);
  }

  @ParameterizedTest
  @CsvSource({
    // matched, free, free pairs, leans
    "10, 0, 0, true",
    "10, -5, 2, true",
    "10, 4, 6, true",
    "10, 0, 6, false",
    "3, 0, 2, false",
    "3, 25, 2, true"
  })
  void aRowThatRunsOutOfTimeLeansIfEitherKindDoesUntilFreePairsOverrule(
      double matched, double free, int freePairs, boolean leans) {
    PairedRule.Standing standing =
        MatchedRule.of(THRESHOLD, Row.Direction.LOWER, Budgets.of("effort=normal"))
            .standing(evidence(matched, 10), evidence(free, freePairs));

    assertThat(standing.leans()).isEqualTo(leans);
  }

  @ParameterizedTest
  @CsvSource({"0, 0.03, 0", "7, 0.02, 0.01", "7, 0.08, 0.06"})
  void freePairsStopMostFindingsThatOnlyMatchedJvmsShow(
      double bias, double freeSpread, double mostRegressions) throws SideFailure {
    assertThat(decisions(bias, 0, freeSpread))
        .filteredOn(each -> each.verdict() == Comparison.Verdict.REGRESSION)
        .hasSizeLessThanOrEqualTo((int) (mostRegressions * TRIALS));
  }

  @ParameterizedTest
  @CsvSource({"10, 0.99", "6, 0"})
  void aSlowdownThatMatchedJvmsUnderstateByTheBiasIsNotCleared(double percent, double leastFound)
      throws SideFailure {
    List<PairedRule.Decision> all = decisions(percent - MatchedRule.BIAS_PERCENT, percent, 0.04);

    assertThat(all)
        .filteredOn(each -> each.verdict() == Comparison.Verdict.UNCHANGED)
        .hasSizeLessThanOrEqualTo(TRIALS / 100);
    assertThat(all)
        .filteredOn(each -> each.verdict() == Comparison.Verdict.REGRESSION)
        .hasSizeGreaterThanOrEqualTo((int) (leastFound * TRIALS));
    assertThat(all)
        .filteredOn(each -> each.mean().low() <= percent && percent <= each.mean().high())
        .hasSizeGreaterThanOrEqualTo(TRIALS * 95 / 100);
  }

  @ParameterizedTest
  @CsvSource({"0.025, 0", "0.05, 0.05"})
  void aSlowdownThatOnlyFreeJvmsShowIsSeldomCleared(double freeSpread, double mostCleared)
      throws SideFailure {
    assertThat(decisions(0, 12, freeSpread))
        .filteredOn(each -> each.verdict() == Comparison.Verdict.UNCHANGED)
        .hasSizeLessThanOrEqualTo((int) (mostCleared * TRIALS));
  }

  @Test
  void freePairsThatStrayByChanceOnlyDelayAnUnchangedRow() throws SideFailure {
    assertThat(decisions(0, 0, 0.08))
        .extracting(PairedRule.Decision::verdict)
        .containsOnly(Comparison.Verdict.UNCHANGED);
  }

  private List<PairedRule.Decision> decisions(double matched, double free, double freeSpread)
      throws SideFailure {
    List<PairedRule.Decision> all = new ArrayList<>();
    while (all.size() < TRIALS) {
      all.add(decisionOf(open(new Seeded(matched, 0.015), new Seeded(free, freeSpread)).finish()));
    }
    return all;
  }

  private PairedRule.Evidence evidence(double percent, int pairs) {
    Seeded source = new Seeded(percent, 0.001);
    while (source.pairs.size() < pairs) {
      source.more();
    }
    return Pair.evidence(source.pairs, Comparison.MEAN_TIME);
  }

  private static OpenTrial open(PairSource matched, PairSource free) {
    return new OpenTrial(matched, free, Thresholds.of(THRESHOLD), Budgets.of("effort=normal"));
  }

  private static PairedRule.Decision decisionOf(Trial trial) {
    return trial.decisions().get(Comparison.MEAN_TIME);
  }

  private final class Seeded implements PairSource {

    private final List<Pair> pairs = new ArrayList<>();
    private final double percent;
    private final double spread;
    private int lostAfter = Integer.MAX_VALUE;
    private boolean reports = true;

    Seeded(double percent, double spread) {
      this.percent = percent;
      this.spread = spread;
    }

    @Override
    public List<Pair> more() {
      double ratio = (1 + percent / 100) * Math.exp(spread * random.nextGaussian());
      pairs.add(
          reports
              ? Pair.ofMeans(1_000 / Math.sqrt(ratio), 1_000 * Math.sqrt(ratio), 1_000, ratio)
              : new Pair(Measurement.NOTHING, Measurement.NOTHING, OptionalDouble.empty()));
      return pairs.size() > lostAfter ? List.of() : List.copyOf(pairs);
    }

    @Override
    public Duration elapsed() {
      return Duration.ofSeconds(2).multipliedBy(pairs.size());
    }
  }
}
