package io.github.benchsuite.internal.compare;

import java.util.List;
import java.util.Optional;

/** What came of trying to pair one point with old code. */
sealed interface PairOutcome {
  /** What to add to each of the row's verdicts. */
  List<String> notes();

  record Paired(PairedPoint point, List<String> notes) implements PairOutcome {}

  /** The old side has nothing that runs it. */
  record NoCounterpart(List<String> notes) implements PairOutcome {}

  /** The old side has a benchmark of its id, which measures something else. */
  record MeasuredOtherwise(List<String> notes) implements PairOutcome {}

  record OldSideFailed(String cause, List<String> notes) implements PairOutcome {}

  default Optional<PairedPoint> paired() {
    return this instanceof Paired paired ? Optional.of(paired.point) : Optional.empty();
  }
}
