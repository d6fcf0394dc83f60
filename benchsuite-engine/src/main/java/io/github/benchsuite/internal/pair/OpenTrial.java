package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Row;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A paired comparison of one point, to which pairs are added one at a time: first matched ones, for
 * as long as they help, and then free ones.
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
      matchedPairs = matched.more();
      matching = !matchedPairs.isEmpty();
    }
    if (!matching) {
      addFreePair();
    }

    Map<String, Row.Direction> judged = new LinkedHashMap<>();
    pairs().forEach(pair -> pair.current().judged().forEach(judged::putIfAbsent));
    judged.keySet().removeAll(decisions.keySet());
    undecided.clear();
    judged.forEach(
        (metric, better) -> decide(metric, MatchedRule.of(thresholdPercent, better, budget)));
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
    if (overBudget >= 0 || budget.isSpent(freePairs.size(), elapsed())) {
      overBudget++;
    }
  }

  private void decide(String metric, MatchedRule rule) {
    PairedRule.Evidence ofMatched = Pair.evidence(matchedPairs, metric);
    PairedRule.Evidence ofFree = Pair.evidence(freePairs, metric);
    // A bencher may report a metric too seldom for it ever to be decided.
    int seen = ofMatched.mean().size() + ofFree.mean().size();
    if (seen >= (overBudget >= 0 ? PairedRule.MIN_PAIRS : 1)) {
      (freePairs.isEmpty() ? byMatchedPairs(rule, ofMatched) : byFreePairs(rule, ofMatched, ofFree))
          .ifPresentOrElse(
              made -> decisions.put(metric, made),
              () -> undecided.put(metric, rule.standing(ofMatched, ofFree)));
    }
  }

  private Optional<PairedRule.Decision> byMatchedPairs(
      MatchedRule rule, PairedRule.Evidence evidence) {
    Optional<PairedRule.Decision> shown =
        rule.read(evidence, budget.isSpent(matchedPairs.size(), elapsed()));
    matching &= shown.isEmpty();
    return shown.filter(decision -> decision.verdict() == Comparison.Verdict.UNCHANGED);
  }

  private Optional<PairedRule.Decision> byFreePairs(
      MatchedRule rule, PairedRule.Evidence ofMatched, PairedRule.Evidence ofFree) {
    Optional<PairedRule.Decision> finding = rule.finding(ofMatched);
    if (finding.isPresent() && rule.bearsOut(finding.get(), ofFree, overBudget >= 0)) {
      return Optional.of(finding.get().afterMore(freePairs.size()));
    }
    Optional<PairedRule.Decision> decision = rule.free().decide(ofFree, overBudget);
    if (finding.isPresent() && decision.isPresent()) {
      notes.add(
          "Matched pairs showed "
              + finding.get().change().percentText()
              + ". Free pairs, whose JVMs compile as in production, disagreed and decided.");
    }
    return decision;
  }

  private boolean hasPairs() {
    return pairs().findAny().isPresent();
  }

  private Stream<Pair> pairs() {
    return Stream.concat(matchedPairs.stream(), freePairs.stream());
  }
}
