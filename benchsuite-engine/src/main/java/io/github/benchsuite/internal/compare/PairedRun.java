package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.results.Results;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Today's results beside the old side, with what came of pairing each row, by its id. */
public final class PairedRun {
  private final Results results;
  private final OldSide old;
  private final Map<String, PairOutcome> outcomes;

  PairedRun(Results results, OldSide old, Map<String, PairOutcome> outcomes) {
    this.results = results;
    this.old = old;
    this.outcomes = outcomes;
  }

  public Results results() {
    return results;
  }

  OldSide old() {
    return old;
  }

  PairOutcome outcomeOf(String rowId) {
    return outcomes.getOrDefault(rowId, new PairOutcome.NoCounterpart(List.of()));
  }

  Optional<PairedPoint> matchOf(String rowId) {
    return outcomeOf(rowId).paired();
  }
}
