package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.pair.PairedRule.Decision;
import io.github.benchsuite.internal.pair.PairedRule.Evidence;
import io.github.benchsuite.internal.pair.PairedRule.Standing;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.stats.Estimate;
import io.github.benchsuite.internal.stats.PairValues;
import io.github.benchsuite.internal.stats.Slowdown;
import java.util.List;
import java.util.Optional;

/**
 * Decides on one metric from matched pairs, and the free pairs that follow them. Matched pairs are
 * precise, but their JVMs compile as none in production does. So they can only clear a row by a
 * margin, or make a finding that free pairs must bear out. Anything else is for free pairs alone.
 *
 * @param matched how matched pairs are read
 * @param free the rule for free pairs
 */
record MatchedRule(PairedRule matched, PairedRule free) {

  /** How far matched pairs may be off from free ones. See "Matched draws" in docs/figures.md. */
  static final double BIAS_PERCENT = 1.5;

  /** The chance, at one look, of a finding that is not there. */
  private static final double FINDING_TAIL = 0.001;

  /** The same, of bearing one out. The two together are as strict as free pairs alone. */
  private static final double BEARING_OUT_TAIL = 0.02;

  static MatchedRule of(double thresholdPercent, Row.Direction better, PairBudget budget) {
    return new MatchedRule(
        new PairedRule(thresholdPercent, better, budget.maxPairs(), BIAS_PERCENT),
        new PairedRule(thresholdPercent, better, budget.maxPairs()));
  }

  /**
   * What matched pairs show, or empty if another is needed. Only {@code unchanged} is a verdict.
   *
   * @param last whether their budget is spent
   */
  Optional<Decision> read(Evidence pairs, boolean last) {
    if (pairs.mean().size() < PairedRule.MIN_PAIRS) {
      return Optional.empty();
    }
    Optional<Decision> finding = finding(pairs);
    if (finding.isPresent()) {
      return finding;
    }
    Decision open = matched.decision(Comparison.Verdict.INCONCLUSIVE, pairs, false);
    Slowdown worse = matched.slowdown(open.mean());
    if (worse.high() <= threshold() && -worse.percent() <= threshold()) {
      return Optional.of(matched.decision(Comparison.Verdict.UNCHANGED, pairs, false));
    }
    return last || isWithinTheBias(worse, open.pairs()) ? Optional.of(open) : Optional.empty();
  }

  /** The regression or the improvement that matched pairs show, if any. */
  Optional<Decision> finding(Evidence pairs) {
    if (pairs.mean().size() < PairedRule.MIN_PAIRS) {
      return Optional.empty();
    }
    return PairedRule.FINDINGS.stream()
        .filter(verdict -> matched.isPastTheThreshold(verdict, pairs.mean()))
        .filter(verdict -> isFound(verdict, pairs.mean()) || isFound(verdict, pairs.typical()))
        .map(verdict -> matched.decision(verdict, pairs, !matched.isShown(verdict, pairs.mean())))
        .findFirst();
  }

  /**
   * Whether free pairs bear a finding out. They must show over half the threshold, and an interval
   * that reaches both the threshold and the finding's own.
   *
   * @param last whether their budget is spent. Until then, they must also exclude zero.
   */
  boolean bearsOut(Decision finding, Evidence freePairs, boolean last) {
    if (freePairs.mean().size() < PairedRule.CONFIRMING_PAIRS) {
      return false;
    }
    Slowdown found = matched.towards(finding.verdict(), finding.mean());
    Slowdown mean = towards(finding, freePairs.mean());
    return mean.percent() > threshold() / 2
        && mean.high() > Math.max(threshold(), found.low())
        && mean.low() < found.high()
        && (last || mean.low() > 0 || towards(finding, freePairs.typical()).low() > 0);
  }

  /** Where a question stands that is not decided yet, by the kind that has more pairs. */
  Standing standing(Evidence matchedPairs, Evidence freePairs) {
    int n = matchedPairs.mean().size();
    int m = freePairs.mean().size();
    Standing larger = n > m ? matched.standing(matchedPairs) : free.standing(freePairs);
    Optional<Decision> finding = finding(matchedPairs);
    return new Standing(
        larger.change(),
        n + m,
        larger.excessPercent(),
        larger.leans()
            || finding.filter(each -> each.verdict() == Comparison.Verdict.REGRESSION).isPresent(),
        finding.isPresent() ? Math.max(1, PairedRule.CONFIRMING_PAIRS - m) : larger.morePairs());
  }

  /** Whether only the bias keeps the pairs from clearing a row, and would to the last of them. */
  private boolean isWithinTheBias(Slowdown worse, int pairs) {
    double noise = worse.high() - BIAS_PERCENT - worse.percent();
    double noiseAtLast = noise * Math.sqrt((double) pairs / matched.maxPairs());
    return worse.percent() + noise <= threshold()
        && worse.percent() + noiseAtLast + BIAS_PERCENT > threshold();
  }

  private boolean isFound(Comparison.Verdict verdict, List<PairValues> pairs) {
    return matched.isShown(verdict, pairs)
        && matched.towards(verdict, Estimate.of(pairs, FINDING_TAIL)).low() > 0;
  }

  private Slowdown towards(Decision finding, List<PairValues> freePairs) {
    return free.towards(finding.verdict(), Estimate.of(freePairs, BEARING_OUT_TAIL));
  }

  private double threshold() {
    return free.thresholdPercent();
  }
}
