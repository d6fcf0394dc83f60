package io.github.benchsuite.internal.pair;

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
 * as long as they help, and then free ones. Each kind has the whole budget.
 */
public final class OpenTrial {

  /** A metric that is not decided yet, and what each kind of pair shows of it. */
  private record OpenMetric(
      String name, MatchedRule rule, PairedRule.Evidence ofMatched, PairedRule.Evidence ofFree) {}

  private final PairSource matched;
  private final PairSource free;
  private final Thresholds thresholds;
  private final PairBudget budget;

  private final Map<String, PairedRule.Decision> decisions = new LinkedHashMap<>();
  private final Map<String, PairedRule.Standing> undecided = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();
  private List<Pair> matchedPairs = List.of();
  private List<Pair> freePairs = List.of();
  private boolean matching = true;
  private int overBudget = -1;

  /** Takes {@link PairSource#NONE} for a point that is to get no matched pairs. */
  public OpenTrial(PairSource matched, PairSource free, Thresholds thresholds, PairBudget budget) {
    this.matched = matched;
    this.free = free;
    this.thresholds = thresholds;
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

    List<OpenMetric> open = openMetrics();
    matching = matching && needsMoreMatchedPairs(open);
    undecided.clear();
    open.forEach(this::decide);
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

  private List<OpenMetric> openMetrics() {
    Map<String, Row.Direction> judged = new LinkedHashMap<>();
    Stream.concat(matchedPairs.stream(), freePairs.stream())
        .forEach(pair -> thresholds.judged(pair.current()).forEach(judged::putIfAbsent));
    return judged.entrySet().stream()
        .filter(metric -> !decisions.containsKey(metric.getKey()))
        .map(
            metric ->
                new OpenMetric(
                    metric.getKey(),
                    MatchedRule.of(thresholds.of(metric.getKey()), metric.getValue(), budget),
                    Pair.evidence(matchedPairs, metric.getKey()),
                    Pair.evidence(freePairs, metric.getKey())))
        .toList();
  }

  /** Matched pairs end once every metric shows no change, or one calls for free pairs. */
  private boolean needsMoreMatchedPairs(List<OpenMetric> open) {
    return open.stream().noneMatch(metric -> metric.rule.callsForFreePairs(metric.ofMatched))
        && !open.stream().allMatch(metric -> metric.rule.showsNoChange(metric.ofMatched))
        && !budget.isSpent(matchedPairs.size(), matched.elapsed());
  }

  private void decide(OpenMetric metric) {
    int fresh = metric.ofFree.mean().size();
    // A bencher may report a metric too seldom for it ever to be decided.
    boolean tooSeldom = overBudget >= 0 && fresh < PairedRule.MIN_PAIRS;
    if (!tooSeldom && metric.ofMatched.mean().size() + fresh > 0) {
      verdict(metric.rule, metric.ofMatched, metric.ofFree)
          .ifPresentOrElse(
              made -> decisions.put(metric.name, made),
              () ->
                  undecided.put(
                      metric.name, metric.rule.standing(metric.ofMatched, metric.ofFree)));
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
          "The first JVMs, whose JIT was made repeatable, showed "
              + rule.matched().standing(ofMatched).change().percentText()
              + ". Ordinary JVMs did not confirm that, and the verdict rests on them.");
    }
    return decision;
  }

  private boolean hasPairs() {
    return !matchedPairs.isEmpty() || !freePairs.isEmpty();
  }
}
