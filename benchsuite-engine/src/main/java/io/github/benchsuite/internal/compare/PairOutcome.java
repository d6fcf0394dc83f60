package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.pair.Side;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What came of trying to pair one point with old code. */
sealed interface PairOutcome {
  /** What to add to each of the row's verdicts. */
  default List<String> notes() {
    return List.of();
  }

  record Paired(PairedPoint point, List<String> notes) implements PairOutcome {}

  /**
   * The change does not reach it, so it ran once.
   *
   * @param obstacle why none of its metrics can be judged even so
   */
  record Untouched(Side old, Optional<String> obstacle) implements PairOutcome {}

  /** The time budget was spent before its first pair. A verdict would take about so long. */
  record NotScreened(Duration needed) implements PairOutcome {}

  /** The old side has nothing that runs it. */
  record NoCounterpart(List<String> notes) implements PairOutcome {}

  /** The old side has a benchmark of its id, which measures something else. */
  record MeasuredOtherwise(List<String> notes) implements PairOutcome {}

  record OldSideFailed(String cause, List<String> notes) implements PairOutcome {}

  default Optional<PairedPoint> paired() {
    return this instanceof Paired paired ? Optional.of(paired.point) : Optional.empty();
  }
}
