package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.declare.MetricName;
import io.github.benchsuite.internal.pair.Thresholds;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.TaskText;
import io.github.benchsuite.internal.stats.PairValues;
import io.github.benchsuite.internal.stats.Slowdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Judges a row by the numbers that a baseline holds for it.
 *
 * @param onRequest the user asked for stored numbers outright, whatever they were measured on
 */
record StoredVerdicts(
    OldSide.Stored baseline, OldSide.Stored current, Thresholds thresholds, boolean onRequest) {
  private static final String NOT_SIDE_BY_SIDE =
      "Stored numbers were not measured side by side with this tree. The machine's noise alone can move them by more than the threshold.";

  List<Comparison> all() {
    if (!baseline.row().procedure().measuresTheSameAs(current.row().procedure())) {
      return UnjudgedRows.measuredOtherwise(current.row(), Comparison.Method.STORED);
    }
    Map<String, Row.Direction> metrics =
        Thresholds.ofBothSides(thresholds.judged(current.row()), thresholds.judged(baseline.row()));
    List<Comparison> verdicts =
        metrics.entrySet().stream()
            .map(metric -> judge(metric.getKey(), metric.getValue()))
            .toList();
    return UnjudgedRows.markGaps(current.row(), Comparison.Method.STORED, verdicts, false);
  }

  /** Whether a metric is a size or a success rate. Any other may depend on the machine's speed. */
  static boolean isTimeless(String metric) {
    return metric.equals(Row.SUCCESS_RATE)
        || MetricName.parse(metric).filter(MetricName::isSize).isPresent();
  }

  /** What casts doubt on any comparison with these numbers. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>(List.of(NOT_SIDE_BY_SIDE));
    warnings.addAll(Differences.between(baseline, current));
    if (current.row().procedure().hasVariables()) {
      warnings.add(
          "A flag or a binding holds a variable, whose value no baseline records. Trust this verdict only if that value is the same as when you saved it.");
    }
    return warnings;
  }

  private Comparison judge(String metric, Row.Direction better) {
    Comparison.Subject subject =
        OneSidedVerdicts.subject(RowName.of(current.row()), metric, better);
    Comparison.Change change = change(metric);
    Double before = change.baselineValue();
    Double after = change.currentValue();
    if (before == null || after == null) {
      return OneSidedVerdicts.metric(subject, Comparison.Method.STORED, change);
    }
    Optional<String> obstacle = whyNoMeasure(metric);
    Comparison.Verdict verdict =
        obstacle.isPresent()
            ? Comparison.Verdict.INCONCLUSIVE
            : verdictOn(slowdown(metric, before, after, better), thresholds.of(metric));
    Comparison entry =
        Comparison.of(subject, Comparison.Method.STORED, change, verdict)
            .thresholdPercent(thresholds.of(metric))
            .allocBytesPerOp(
                current.row().procedure().timesCalls() && metric.equals(Comparison.MEAN_TIME)
                    ? change(Row.ALLOCATION)
                    : null)
            .build();
    return obstacle.map(why -> UnjudgedRows.mark(entry, why)).orElse(entry);
  }

  private Optional<String> whyNoMeasure(String metric) {
    if (baseline.row().passedNoTask()
        && current.row().passedNoTask()
        && !metric.equals(Row.RATE_HELD)) {
      return Optional.of(TaskText.NONE_PASSED);
    }
    if (!baseline.row().procedure().isLike(current.row().procedure())) {
      return Optional.of(
          "Its stored number had other iterations, cycles, concurrency, pace, order or flags. Use the same, or save the baseline again.");
    }
    if (!onRequest && !isTimeless(metric) && !Differences.between(baseline, current).isEmpty()) {
      return Optional.of(
          "Its stored number was measured under other conditions. Set against, to run the old code here. To judge by that number anyway, set method=stored.");
    }
    return Optional.empty();
  }

  private double slowdown(String metric, double before, double after, Row.Direction better) {
    PairValues values =
        metric.equals(Row.ALLOCATION)
            ? PairValues.ofBytes(before, after, nanosApartUnderJmh())
            : new PairValues(before, after, 1);
    return Slowdown.percent(values.baseline(), values.current(), better == Row.Direction.HIGHER);
  }

  private double nanosApartUnderJmh() {
    return current.row().jmh() == null
        ? 0
        : current.row().value(Comparison.MEAN_TIME).orElse(0.0)
            - baseline.row().value(Comparison.MEAN_TIME).orElse(0.0);
  }

  private static Comparison.Verdict verdictOn(double percentWorse, double thresholdPercent) {
    if (Math.abs(percentWorse) <= thresholdPercent) {
      return Comparison.Verdict.UNCHANGED;
    }
    return percentWorse > 0 ? Comparison.Verdict.REGRESSION : Comparison.Verdict.IMPROVEMENT;
  }

  private Comparison.Change change(String metric) {
    return Comparison.Change.between(
        baseline.row().value(metric).orElse(null), current.row().value(metric).orElse(null));
  }
}
