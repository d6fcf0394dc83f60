package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A finished paired comparison of one point.
 *
 * @param decisions by metric. Each rests on the pairs that there were when it became clear.
 * @param notes what a reader should know of how the pairs were measured
 */
public record Trial(
    List<Pair> pairs,
    Map<String, PairedRule.Decision> decisions,
    List<String> notes,
    Duration elapsed) {
  /** Adds pairs until every metric that both sides have is decided. */
  public static Trial run(PairSource source, double thresholdPercent, PairBudget budget)
      throws SideFailure {

    Map<String, PairedRule.Decision> decisions = new LinkedHashMap<>();
    int overBudget = -1;
    while (true) {
      List<Pair> pairs = source.more();
      if (pairs.isEmpty()) {
        overBudget = -1;
        continue;
      }
      if (overBudget >= 0 || budget.isSpent(pairs.size(), source.elapsed())) {
        overBudget++;
      }
      boolean open = false;
      Map<String, Row.Direction> judged = new LinkedHashMap<>();
      pairs.forEach(pair -> pair.current().judged().forEach(judged::putIfAbsent));
      for (Map.Entry<String, Row.Direction> metric : judged.entrySet()) {
        PairedRule.Evidence evidence = Pair.evidence(pairs, metric.getKey());
        if (evidence.mean().isEmpty() || decisions.containsKey(metric.getKey())) {
          continue;
        }
        Optional<PairedRule.Decision> decision =
            new PairedRule(thresholdPercent, metric.getValue(), budget.maxPairs())
                .decide(evidence, overBudget);
        decision.ifPresent(made -> decisions.put(metric.getKey(), made));
        // A bencher may report a metric too seldom for it ever to be decided.
        boolean tooSeldom = overBudget >= 0 && evidence.mean().size() < PairedRule.MIN_PAIRS;
        open |= decision.isEmpty() && !tooSeldom;
      }
      if (!open) {
        return new Trial(pairs, decisions, source.notes(), source.elapsed());
      }
    }
  }

  /** All that the old code measured. */
  public Measurement baseline() {
    return Measurement.pooled(pairs.stream().map(Pair::baseline).toList());
  }

  /** All that this tree measured. */
  public Measurement current() {
    return Measurement.pooled(pairs.stream().map(Pair::current).toList());
  }
}
