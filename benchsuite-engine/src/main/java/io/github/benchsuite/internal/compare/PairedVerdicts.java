package io.github.benchsuite.internal.compare;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Spelling;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.Thresholds;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Puts the outcome of one point's trial into the terms of the comparison file.
 *
 * @param obstacle why none of its metrics can be judged, if so
 */
record PairedVerdicts(
    RowName row,
    Trial trial,
    Optional<String> obstacle,
    Thresholds thresholds,
    int maxPairs,
    Spelling spelling) {
  /** Advice to wait for more pairs than this would not be taken. */
  private static final int MOST_PAIRS_TO_SUGGEST = 200;

  List<Comparison> all() {
    Measurement baseline = trial.baseline();
    Measurement current = trial.current();
    Map<String, Row.Direction> metrics =
        Thresholds.ofBothSides(thresholds.judged(current), thresholds.judged(baseline));
    return metrics.entrySet().stream()
        .map(metric -> judge(metric.getKey(), metric.getValue(), baseline, current))
        .toList();
  }

  private Comparison judge(
      String metric, Row.Direction better, Measurement baseline, Measurement current) {
    Comparison.Subject subject = OneSidedVerdicts.subject(row, metric, better);
    Comparison.Change values = change(metric, baseline, current);

    if (obstacle.isPresent()) {
      return undecided(subject, values, obstacle.get());
    }
    PairedRule.Decision decision = trial.decisions().get(metric);
    if (decision != null) {
      boolean allocates =
          metric.equals(Comparison.MEAN_TIME) && current.value(Row.ALLOCATION).isPresent();
      return decided(
          subject, better, decision, allocates ? change(Row.ALLOCATION, baseline, current) : null);
    }
    PairedRule.Standing standing = trial.undecided().get(metric);
    if (standing != null) {
      return cutShort(subject, standing);
    }
    // A metric that the old code gave only now and then may be absent here by chance.
    boolean lost =
        values.currentValue() == null
            && trial.pairs().stream().allMatch(pair -> pair.baseline().value(metric).isPresent());
    return lost || values.baselineValue() == null
        ? OneSidedVerdicts.metric(subject, Comparison.Method.PAIRED, values)
        : undecided(
            subject,
            values,
            "Too few pairs had this metric. Report it in every call, with its direction.");
  }

  private static Comparison undecided(
      Comparison.Subject subject, Comparison.Change values, String why) {
    return OneSidedVerdicts.undecided(subject, Comparison.Method.PAIRED, values, List.of(why));
  }

  /** Returns the entry for a metric whose pairs the time budget ended. */
  private Comparison cutShort(Comparison.Subject subject, PairedRule.Standing standing) {
    String note =
        standing.leans()
            ? "It looked like a regression when the time budget ran out, after "
                + Quantities.count(standing.pairs(), "pair")
                + ". To be sure, it needs about "
                + Quantities.roughly(trial.timePerPair().multipliedBy(standing.morePairs()))
                + " more."
            : "The time budget ran out before it was decided.";
    return Comparison.of(
            subject, Comparison.Method.PAIRED, standing.change(), Comparison.Verdict.INCONCLUSIVE)
        .concern(standing.leans() ? Comparison.Concern.LIKELY_REGRESSION : null)
        .thresholdPercent(thresholdOf(subject))
        .pairs(standing.pairs())
        .notes(List.of(note))
        .build();
  }

  private Comparison decided(
      Comparison.Subject subject,
      Row.Direction better,
      PairedRule.Decision decision,
      Comparison.@Nullable Change allocation) {
    Optional<Comparison.Change> typical =
        decision
            .typical()
            .map(estimate -> new Comparison.Change(null, null, estimate.percent(), ends(estimate)));
    List<String> notes = new ArrayList<>();
    if (decision.byTypical()) {
      notes.add(
          "The verdict rests on the typical call, which changed by "
              + typical.orElseThrow().percentText()
              + ". Occasional long pauses make the mean too uncertain to decide.");
    }
    PairedRule rule = new PairedRule(thresholdOf(subject), better, maxPairs);
    if (decision.verdict() == Comparison.Verdict.INCONCLUSIVE) {
      notes.add(whatWouldSettle(decision, rule));
    }
    return Comparison.of(subject, Comparison.Method.PAIRED, decision.change(), decision.verdict())
        .concern(rule.isLikelyRegression(decision) ? Comparison.Concern.LIKELY_REGRESSION : null)
        .thresholdPercent(rule.thresholdPercent())
        .pairs(decision.pairs())
        .typical(typical.orElse(null))
        .allocBytesPerOp(allocation)
        .notes(notes)
        .build();
  }

  private String whatWouldSettle(PairedRule.Decision open, PairedRule rule) {
    double pairs = rule.pairsToSettle(open);
    double laxer = Math.ceil(rule.slowdown(open.mean()).high());
    String question =
        "After "
            + Quantities.count(open.pairs(), "pair")
            + ", a regression above "
            + Quantities.plain(rule.thresholdPercent())
            + (rule.isLikelyRegression(open)
                ? "% is likely but not confirmed. "
                : "% is neither confirmed nor ruled out. ");
    if (Double.isInfinite(laxer)) {
      return question
          + "Its values come so near zero that no threshold would settle it. Measure more work.";
    }
    String raise =
        "give it a threshold of " + Quantities.plain(laxer) + "% in the setting thresholds.";
    if (rule.isLikelyRegression(open)) {
      return question + "Treat it as one. If you can live with it, " + raise;
    }
    return question
        + (pairs <= MOST_PAIRS_TO_SUGGEST
            ? "Run it again with "
                + spelling.setting("forks=" + (int) pairs)
                + ", which should be enough pairs. If that takes too long, "
            : "More pairs would hardly help, since it is too noisy for this threshold, so ")
        + raise;
  }

  private double thresholdOf(Comparison.Subject subject) {
    return thresholds.of(requireNonNull(subject.metric()));
  }

  private static List<Double> ends(Estimate estimate) {
    return List.of(estimate.low(), estimate.high());
  }

  private static Comparison.Change change(
      String metric, Measurement baseline, Measurement current) {
    return Comparison.Change.between(
        baseline.value(metric).orElse(null), current.value(metric).orElse(null));
  }
}
