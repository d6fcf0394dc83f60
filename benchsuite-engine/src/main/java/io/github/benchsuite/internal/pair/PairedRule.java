package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.stats.Estimate;
import io.github.benchsuite.internal.stats.PairValues;
import io.github.benchsuite.internal.stats.Slowdown;
import java.util.List;
import java.util.Optional;

/**
 * Decides on one metric from the pairs so far, or asks for another.
 *
 * <p>It is the mean that is judged. The typical call is a second witness: it is blind to stalls and
 * collections, but for that reason sees an even slowdown through noise that hides it in the mean.
 *
 * @param maxPairs how often the question may be asked, which widens every interval
 * @param biasPercent by which both ends of every interval move outwards, for pairs that may be off
 */
public record PairedRule(
    double thresholdPercent, Row.Direction better, int maxPairs, double biasPercent) {

  /** The verdicts that need confirming. */
  static final List<Comparison.Verdict> FINDINGS =
      List.of(Comparison.Verdict.REGRESSION, Comparison.Verdict.IMPROVEMENT);

  /** Fewer pairs say next to nothing about their own spread. */
  public static final int MIN_PAIRS = 3;

  /** The fresh pairs that must bear a finding out. */
  public static final int CONFIRMING_PAIRS = 3;

  /** The fewest pairs that can confirm a finding. */
  public static final int PAIRS_FOR_A_FINDING = MIN_PAIRS + CONFIRMING_PAIRS;

  /**
   * How many more budgets a likely regression gets, to be confirmed or to fade. It fails a build,
   * and noise alone often looks like one at a single look, but seldom for so long.
   */
  static final int EXTRA_BUDGETS = 2;

  /**
   * The chance, at one look, of confirming a change that is not there. A suite of 50 takes hundreds
   * of looks, and a JIT's luck comes in a few sizes, so that several pairs can agree by chance.
   */
  private static final double CONFIRMING_TAIL = 0.00002;

  /**
   * How far a single pair of identical code seldom strays. It is 2.6 times a usual spread of 5%,
   * and stands in for an interval while a row has too few pairs to know its own.
   */
  private static final double USUAL_MARGIN_PERCENT = 13;

  /** The rule for free pairs. */
  public PairedRule(double thresholdPercent, Row.Direction better, int maxPairs) {
    this(thresholdPercent, better, maxPairs, 0);
  }

  /**
   * What the pairs showed.
   *
   * @param typical empty where single calls were not timed
   */
  public record Evidence(List<PairValues> mean, List<PairValues> typical) {}

  /**
   * A verdict and its grounds.
   *
   * @param byTypical whether only the typical call's interval excluded zero
   */
  public record Decision(
      Comparison.Verdict verdict,
      int pairs,
      Estimate mean,
      Optional<Estimate> typical,
      boolean byTypical) {

    /** Returns it as borne out by so many more pairs, with the estimate that they leave. */
    Decision afterMore(int morePairs, Estimate joint) {
      return new Decision(verdict, pairs + morePairs, joint, typical, byTypical);
    }

    /** The change in the mean. There is no percentage of a baseline of 0. */
    public Comparison.Change change() {
      return mean.baseline() == 0
          ? Comparison.Change.between(mean.baseline(), mean.current())
          : new Comparison.Change(
              mean.baseline(), mean.current(), mean.percent(), List.of(mean.low(), mean.high()));
    }
  }

  /**
   * Where a question stands that is not decided yet.
   *
   * @param excessPercent how far the estimate lies above the threshold
   * @param leans whether its estimate is above the threshold and surely above zero, so that it must
   *     not pass if it gets no more pairs
   * @param morePairs about how many more would decide it
   */
  public record Standing(
      Comparison.Change change, int pairs, double excessPercent, boolean leans, int morePairs) {}

  /** Returns where a question stands after one pair or more. */
  Standing standing(Evidence evidence) {
    List<PairValues> pairs = evidence.mean();
    int n = pairs.size();
    if (n < MIN_PAIRS) {
      double before = pairs.stream().mapToDouble(PairValues::baseline).sum() / n;
      double after = pairs.stream().mapToDouble(PairValues::current).sum() / n;
      double excess =
          Slowdown.percent(before, after, better == Row.Direction.HIGHER) - thresholdPercent;
      return new Standing(
          Comparison.Change.between(before, after),
          n,
          excess,
          leansEarly(excess, n),
          PAIRS_FOR_A_FINDING - n);
    }
    Decision open = decision(Comparison.Verdict.INCONCLUSIVE, evidence, false);
    double excess = slowdown(open.mean()).percent() - thresholdPercent;
    int needed = Math.max(PAIRS_FOR_A_FINDING, Math.min(maxPairs, (int) pairsToSettle(open)));
    return new Standing(
        open.change(),
        n,
        excess,
        isLikelyRegression(open) || leansEarly(excess, n),
        Math.max(1, needed - n));
  }

  private boolean leansEarly(double excessPercent, int pairs) {
    return pairs < PAIRS_FOR_A_FINDING
        && excessPercent > 0
        && excessPercent + thresholdPercent > USUAL_MARGIN_PERCENT / Math.sqrt(pairs);
  }

  /**
   * The verdict, or empty if another pair is needed.
   *
   * @param overBudget how many pairs ago the budget ran out, or -1 if it has not
   */
  public Optional<Decision> decide(Evidence evidence, int overBudget) {
    int n = evidence.mean().size();
    if (n < MIN_PAIRS) {
      return Optional.empty();
    }
    boolean awaitsConfirmation = false;
    for (Comparison.Verdict verdict : FINDINGS) {
      if (!isPastTheThreshold(verdict, evidence.mean())) {
        continue;
      }
      if (isConfirmed(verdict, evidence.mean())) {
        return Optional.of(decision(verdict, evidence, false));
      }
      if (isConfirmed(verdict, evidence.typical())) {
        return Optional.of(decision(verdict, evidence, !isShown(verdict, evidence.mean())));
      }
      awaitsConfirmation =
          isShown(verdict, evidence.mean()) || isShown(verdict, evidence.typical());
    }
    Slowdown worse = slowdown(estimate(evidence.mean()));
    boolean ruledOut = worse.high() <= thresholdPercent;
    boolean mayBeBetter = -worse.percent() > thresholdPercent;
    int extraPairs = worse.exceeds(thresholdPercent) ? EXTRA_BUDGETS * (n - overBudget) : 0;
    boolean last = overBudget >= Math.max(extraPairs, awaitsConfirmation ? CONFIRMING_PAIRS : 0);
    if (ruledOut && (last || !mayBeBetter)) {
      return Optional.of(decision(Comparison.Verdict.UNCHANGED, evidence, false));
    }
    return last
        ? Optional.of(decision(Comparison.Verdict.INCONCLUSIVE, evidence, false))
        : Optional.empty();
  }

  /** Whether a question stayed open with its estimate above the threshold, and surely above 0. */
  public boolean isLikelyRegression(Decision decision) {
    return decision.verdict() == Comparison.Verdict.INCONCLUSIVE
        && slowdown(decision.mean()).exceeds(thresholdPercent);
  }

  /** About how many pairs would settle an open question, if they went on as they began. */
  public double pairsToSettle(Decision open) {
    Slowdown worse = slowdown(open.mean());
    double shrinkage =
        worse.percent() > thresholdPercent
            ? (worse.percent() - worse.low()) / worse.percent()
            : (worse.high() - worse.percent()) / (thresholdPercent - worse.percent());
    return Math.ceil(open.pairs() * Math.max(1.5, shrinkage * shrinkage));
  }

  /** Returns an estimate of this metric on the threshold's scale. */
  public Slowdown slowdown(Estimate estimate) {
    return Slowdown.of(estimate, better == Row.Direction.HIGHER);
  }

  /**
   * A verdict is confirmed if it held three pairs ago, holds now at the strict level, and the last
   * three pairs alone exceed half the threshold.
   */
  private boolean isConfirmed(Comparison.Verdict verdict, List<PairValues> pairs) {
    int before = pairs.size() - CONFIRMING_PAIRS;
    return before >= MIN_PAIRS
        && isShown(verdict, pairs.subList(0, before))
        && isShown(verdict, pairs)
        && towards(verdict, Estimate.of(pairs, CONFIRMING_TAIL)).low() > 0
        && towards(verdict, estimate(pairs.subList(before, pairs.size()))).percent()
            > thresholdPercent / 2;
  }

  boolean isPastTheThreshold(Comparison.Verdict verdict, List<PairValues> pairs) {
    return towards(verdict, estimate(pairs)).percent() > thresholdPercent;
  }

  boolean isShown(Comparison.Verdict verdict, List<PairValues> pairs) {
    return !pairs.isEmpty() && towards(verdict, estimate(pairs)).exceeds(thresholdPercent);
  }

  /** The estimate, signed so that more speaks for this verdict. */
  Slowdown towards(Comparison.Verdict verdict, Estimate estimate) {
    Slowdown worse = slowdown(estimate);
    return verdict == Comparison.Verdict.REGRESSION ? worse : worse.reversed();
  }

  /**
   * Each look is another chance for an interval to miss, and the chances add up with the logarithm
   * of the looks. This tail keeps the interval at which the looking stops at 95% or better.
   */
  Estimate estimate(List<PairValues> pairs) {
    return Estimate.of(pairs, 0.02 / (1 + Math.log((double) maxPairs / MIN_PAIRS)))
        .widenedBy(biasPercent);
  }

  Decision decision(Comparison.Verdict verdict, Evidence evidence, boolean byTypical) {
    return new Decision(
        verdict,
        evidence.mean().size(),
        estimate(evidence.mean()),
        evidence.typical().isEmpty() ? Optional.empty() : Optional.of(estimate(evidence.typical())),
        byTypical);
  }
}
