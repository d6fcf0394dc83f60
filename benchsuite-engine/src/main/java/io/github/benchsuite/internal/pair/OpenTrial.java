package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.results.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A paired comparison of one point, to which pairs are added one at a time. */
public final class OpenTrial {
  private final PairSource source;
  private final double thresholdPercent;
  private final PairBudget budget;
  private final Map<String, PairedRule.Decision> decisions = new LinkedHashMap<>();
  private final Map<String, PairedRule> open = new LinkedHashMap<>();
  private List<Pair> pairs = List.of();
  private int overBudget = -1;

  public OpenTrial(PairSource source, double thresholdPercent, PairBudget budget) {
    this.source = source;
    this.thresholdPercent = thresholdPercent;
    this.budget = budget;
  }

  /** Adds pairs until every metric that both sides have is decided. */
  public Trial finish() throws SideFailure {
    while (isOpen()) {
      addPair();
    }
    return soFar();
  }

  public boolean isOpen() {
    return pairs.isEmpty() || !open.isEmpty();
  }

  /** Measures a pair, and decides each metric that has become clear. */
  public void addPair() throws SideFailure {
    for (pairs = source.more(); pairs.isEmpty(); pairs = source.more()) {
      overBudget = -1;
    }
    if (overBudget >= 0 || budget.isSpent(pairs.size(), source.elapsed())) {
      overBudget++;
    }
    Map<String, Row.Direction> judged = new LinkedHashMap<>();
    pairs.forEach(pair -> pair.current().judged().forEach(judged::putIfAbsent));
    judged.keySet().removeAll(decisions.keySet());
    open.clear();
    judged.forEach(
        (metric, better) ->
            decide(metric, new PairedRule(thresholdPercent, better, budget.maxPairs())));
  }

  /** Returns the trial as it would stand if it got no more pairs. */
  public Trial soFar() {
    Map<String, PairedRule.Standing> undecided = new LinkedHashMap<>();
    open.forEach(
        (metric, rule) -> undecided.put(metric, rule.standing(Pair.evidence(pairs, metric))));
    return new Trial(
        pairs, new LinkedHashMap<>(decisions), undecided, source.notes(), source.elapsed());
  }

  private void decide(String metric, PairedRule rule) {
    PairedRule.Evidence evidence = Pair.evidence(pairs, metric);
    // A bencher may report a metric too seldom for it ever to be decided.
    boolean tooSeldom = overBudget >= 0 && evidence.mean().size() < PairedRule.MIN_PAIRS;
    if (!evidence.mean().isEmpty() && !tooSeldom) {
      rule.decide(evidence, overBudget)
          .ifPresentOrElse(made -> decisions.put(metric, made), () -> open.put(metric, rule));
    }
  }
}
