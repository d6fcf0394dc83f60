package io.github.benchsuite.internal.pair;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A paired comparison of one point, to which pairs are added one at a time: first matched ones, for
 * as long as they help, and then free ones. Each kind has the whole budget.
 */
public final class OpenTrial {

  private final PairSource matched;
  private final PairSource free;
  private final double thresholdPercent;
  private final PairBudget budget;

  private final Map<String, PairedRule.Decision> decisions = new LinkedHashMap<>();
  private final Map<String, PairedRule.Standing> undecided = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();
  private List<Pair> matchedPairs = List.of();
  private List<Pair> freePairs = List.of();
  private boolean matching = true;
  private int overBudget = -1;

  /** Takes {@link PairSource#NONE} for a point that is to get no matched pairs. */
  public OpenTrial(
      PairSource matched, PairSource free, double thresholdPercent, PairBudget budget) {
    this.matched = matched;
    this.free = free;
    this.thresholdPercent = thresholdPercent;
    this.budget = budget;
  }

  /** Adds pairs until every metric that both sides have is decided. */
  public Trial finish() throws SideFailure {
    while (isOpen()) {
      addPair();
    }
    return soFar().orElseThrow();
  }

  public boolean isOpen() {
    return !hasPairs() || !undecided.isEmpty();
  }

  /** Measures a pair, and decides each metric that has become clear. */
  public void addPair() throws SideFailure {
    if (matching) {
      List<Pair> more = matched.more();
      matching = !more.isEmpty();
      matchedPairs = matching ? more : matchedPairs;
    }
    if (!matching) {
      addFreePair();
    }

    Map<String, MatchedRule> rules = rulesOfOpenMetrics();
    matching = matching && needsMoreMatchedPairs(rules);
    undecided.clear();
    rules.forEach(this::decide);
  }

  /** Returns the trial as it would stand if it got no more pairs, once it has any. */
  public Optional<Trial> soFar() {
    return hasPairs()
        ? Optional.of(
            new Trial(
                matchedPairs,
                freePairs,
                new LinkedHashMap<>(decisions),
                new LinkedHashMap<>(undecided),
                Stream.of(matched.notes(), free.notes(), notes).flatMap(List::stream).toList(),
                elapsed()))
        : Optional.empty();
  }

  public Duration elapsed() {
    return matched.elapsed().plus(free.elapsed());
  }

  private void addFreePair() throws SideFailure {
    for (freePairs = free.more(); freePairs.isEmpty(); freePairs = free.more()) {
      overBudget = -1;
    }
    if (overBudget >= 0 || budget.isSpent(freePairs.size(), free.elapsed())) {
      overBudget++;
    }
  }

  private Map<String, MatchedRule> rulesOfOpenMetrics() {
    Map<String, MatchedRule> rules = new LinkedHashMap<>();
    Stream.concat(matchedPairs.stream(), freePairs.stream())
        .flatMap(pair -> pair.current().judged().entrySet().stream())
        .filter(metric -> !decisions.containsKey(metric.getKey()))
        .forEach(
            metric ->
                rules.computeIfAbsent(
                    metric.getKey(),
                    any -> MatchedRule.of(thresholdPercent, metric.getValue(), budget)));
    return rules;
  }

  /** Matched pairs end once they show no change in any metric, or one calls for free pairs. */
  private boolean needsMoreMatchedPairs(Map<String, MatchedRule> rules) {
    boolean noChange = true;
    for (Map.Entry<String, MatchedRule> metric : rules.entrySet()) {
      PairedRule.Evidence evidence = Pair.evidence(matchedPairs, metric.getKey());
      if (metric.getValue().callsForFreePairs(evidence)) {
        return false;
      }
      noChange &= metric.getValue().showsNoChange(evidence);
    }
    return !noChange && !budget.isSpent(matchedPairs.size(), matched.elapsed());
  }

  private void decide(String metric, MatchedRule rule) {
    PairedRule.Evidence ofMatched = Pair.evidence(matchedPairs, metric);
    PairedRule.Evidence ofFree = Pair.evidence(freePairs, metric);
    // A bencher may report a metric too seldom for it ever to be decided.
    boolean tooSeldom = overBudget >= 0 && ofFree.mean().size() < PairedRule.MIN_PAIRS;
    if (!tooSeldom && ofMatched.mean().size() + ofFree.mean().size() > 0) {
      verdict(rule, ofMatched, ofFree)
          .ifPresentOrElse(
              made -> decisions.put(metric, made),
              () -> undecided.put(metric, rule.standing(ofMatched, ofFree)));
    }
  }

  private Optional<PairedRule.Decision> verdict(
      MatchedRule rule, PairedRule.Evidence ofMatched, PairedRule.Evidence ofFree) {
    Optional<PairedRule.Decision> agreed =
        rule.cleared(ofMatched, ofFree).or(() -> rule.borneOut(ofMatched, ofFree, overBudget >= 0));
    if (agreed.isPresent()) {
      return agreed;
    }
    Optional<PairedRule.Decision> decision = rule.free().decide(ofFree, overBudget);
    if (decision.isPresent()
        && (rule.finding(ofMatched).isPresent() || rule.showsNoChange(ofMatched))) {
      notes.add(
          "Matched pairs showed "
              + rule.matched().standing(ofMatched).change().percentText()
              + ". Free pairs, whose JVMs compile as in production, did not bear that out, and decided.");
    }
    return decision;
  }

  private boolean hasPairs() {
    return !matchedPairs.isEmpty() || !freePairs.isEmpty();
  }
}
