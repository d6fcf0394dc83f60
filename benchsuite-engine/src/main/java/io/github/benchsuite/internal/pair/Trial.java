package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Measurement;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The pairs of one point, and what they show.
 *
 * @param decisions by metric. Each rests on the pairs that there were when it became clear.
 * @param undecided by metric, for those that need more pairs. A trial that was finished has none.
 * @param notes what a reader should know of how the pairs were measured
 */
public record Trial(
    List<Pair> matchedPairs,
    List<Pair> freePairs,
    Map<String, PairedRule.Decision> decisions,
    Map<String, PairedRule.Standing> undecided,
    List<String> notes,
    Duration elapsed) {
  public List<Pair> pairs() {
    return Stream.concat(matchedPairs.stream(), freePairs.stream()).toList();
  }

  int pairCount() {
    return matchedPairs.size() + freePairs.size();
  }

  public Duration timePerPair() {
    return elapsed.dividedBy(pairCount());
  }

  /** About how much longer it would take to decide every metric. */
  public Duration timeToSettle() {
    return timePerPair()
        .multipliedBy(
            undecided.values().stream().mapToInt(PairedRule.Standing::morePairs).max().orElse(0));
  }

  /** Such as "+3.1% (-1.0 … +7.2) after 4 pairs", for the worst metric that is undecided. */
  public String describe() {
    return (worst().map(standing -> standing.change().percentText()).orElse("")
            + " after "
            + Quantities.count(pairCount(), "pair"))
        .strip();
  }

  /** Whether a metric that is undecided must not pass, if it gets no more pairs. */
  public boolean leansToRegression() {
    return undecided.values().stream().anyMatch(PairedRule.Standing::leans);
  }

  /** How far the worst metric that is undecided lies above the threshold. */
  double excessPercent() {
    return worst().map(PairedRule.Standing::excessPercent).orElse(0.0);
  }

  private Optional<PairedRule.Standing> worst() {
    return undecided.values().stream()
        .max(Comparator.comparingDouble(PairedRule.Standing::excessPercent));
  }

  /** All that the old code measured. */
  public Measurement baseline() {
    return Measurement.pooled(pairs().stream().map(Pair::baseline).toList());
  }

  /** All that this tree measured. */
  public Measurement current() {
    return Measurement.pooled(pairs().stream().map(Pair::current).toList());
  }
}
