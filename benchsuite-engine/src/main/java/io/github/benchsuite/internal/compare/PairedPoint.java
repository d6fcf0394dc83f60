package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Measurement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A point that was paired: its two sides, and the verdict on each of its metrics.
 *
 * @param sameBenchmark whether the old side ran today's benchmark, and not its own
 * @param measured today's numbers from the pairs
 */
public record PairedPoint(
    Side old, Side today, boolean sameBenchmark, Measurement measured, List<Comparison> verdicts) {

  /** The verdict that a profile is to explain: that on the time, or else the worst. */
  public Optional<Comparison> lead() {
    return verdicts.stream()
        .min(
            Comparator.comparing(
                    (Comparison each) -> !Comparison.MEAN_TIME.equals(each.subject().metric()))
                .thenComparing(Comparison.WORST_FIRST));
  }

  /** The mean times of both sides, if the row has those. */
  public Optional<Comparison.Change> times() {
    return lead()
        .filter(each -> Comparison.MEAN_TIME.equals(each.subject().metric()))
        .map(Comparison::change);
  }
}
