package io.github.benchsuite.internal.compare;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.stats.Slowdown;
import io.github.benchsuite.internal.system.Interrupted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds slowdowns that pairing hides because both sides meet them, such as a slower database. They
 * show as old code that is far slower today than its baseline says.
 */
public final class OutsideChanges {
  /** Twice as slow. Stored figures drift by tens of percent on one machine. */
  private static final double THRESHOLD_PERCENT = 100;

  /** Each of so many fresh runs must be that slow too, since a single one may meet a stall. */
  private static final int FRESH_RUNS = 3;

  private final PairedRun run;
  private final Results results;
  private final Console console;

  /** The fresh runs so far, each by row id, of the rows that one fork measures together. */
  private final Map<List<String>, List<Map<String, Measurement>>> freshRuns = new HashMap<>();

  public OutsideChanges(PairedRun run, Console console) {
    this.run = run;
    this.results = run.results();
    this.console = console;
  }

  /** Returns the comparison with a concern on each confirmed change, and a note on any other. */
  public Comparisons addTo(Comparisons all) {
    return all.holding(
        all.comparisons().stream()
            .map(entry -> suspect(entry).map(found -> examine(entry, found)).orElse(entry))
            .toList());
  }

  /** A metric that was far worse on the old side of its pairs than its stored value. */
  private record Suspect(Row saved, String metric, boolean higherIsBetter, double storedValue) {
    boolean isFarWorse(double value) {
      return Slowdown.percent(storedValue, value, higherIsBetter) > THRESHOLD_PERCENT;
    }

    String describe(double value) {
      return "The old code itself measures "
          + Comparison.format(metric, value)
          + " today, where the baseline holds "
          + Comparison.format(metric, storedValue)
          + ".";
    }
  }

  private Optional<Suspect> suspect(Comparison entry) {
    OldSide.Stored saved = run.old().saved.get(entry.subject().benchmarkId());
    String metric = entry.subject().metric();
    Double paired = entry.change().baselineValue();
    if (saved == null
        || metric == null
        || paired == null
        || !wasMeasuredInFull(entry, saved.row())
        || StoredVerdicts.isTimeless(metric)) {
      return Optional.empty();
    }
    boolean higherIsBetter = entry.subject().better() == Row.Direction.HIGHER;
    return saved
        .row()
        .value(metric)
        // A time of 0 was below its clock's resolution, and no multiple of it means anything.
        .filter(stored -> stored > 0)
        .map(stored -> new Suspect(saved.row(), metric, higherIsBetter, stored))
        .filter(suspect -> suspect.isFarWorse(paired) && isMeasuredAlike(saved));
  }

  /** An untouched row runs the old code too, but one that times calls only briefly, and cold. */
  private static boolean wasMeasuredInFull(Comparison entry, Row saved) {
    return entry.pairs() != null || (entry.passedUntouched() && !saved.procedure().timesCalls());
  }

  /** Old code runs under today's settings, which may give its tasks more to do than they had. */
  private boolean isMeasuredAlike(OldSide.Stored saved) {

    return results.results().stream()
        .filter(row -> row.benchmarkId().equals(saved.row().benchmarkId()))
        .anyMatch(
            row ->
                Differences.haveLikeMachines(saved.run(), results.runOf(row))
                    && saved.row().procedure().isLike(row.procedure()));
  }

  private Comparison examine(Comparison entry, Suspect suspect) {
    String paired = suspect.describe(requireNonNull(entry.change().baselineValue()));
    if (suspect.saved.procedure().timesCalls()) {
      return entry.withNotes(
          List.of(paired + " That is the machine's noise, or something outside the code changed."));
    }
    Optional<List<String>> together = rowsToRerun(suspect.saved);
    if (together.isEmpty()) {
      return entry.withNotes(
          List.of(
              paired
                  + " The baseline ran it with other participants. Compare them all, to learn whether something outside the code changed."));
    }
    try {
      return confirm(suspect, together.get())
          .map(
              fresh ->
                  entry.withConcern(
                      Comparison.Concern.OUTSIDE_CHANGE,
                      suspect.describe(fresh)
                          + " Something outside the code changed, such as a service, a database or a data file. Undo that, or save the baseline again to accept it."))
          .orElse(entry);
    } catch (ForkFailure | Interrupted failure) {
      return OneSidedVerdicts.failed(
          RowName.of(suspect.saved),
          Comparison.Method.PAIRED,
          paired + " Run once more, it " + failure.getMessage());
    }
  }

  /** Returns the best value of the fresh runs, if each of them is far worse than the stored one. */
  private Optional<Double> confirm(Suspect suspect, List<String> together) throws ForkFailure {
    List<Map<String, Measurement>> runs =
        freshRuns.computeIfAbsent(together, any -> new ArrayList<>());
    if (runs.isEmpty()) {
      console.info(
          "Running the old code of "
              + RowName.of(suspect.saved).baseId()
              + " again, since it was far slower than in the baseline");
    }
    List<Double> values = new ArrayList<>();
    while (values.size() < FRESH_RUNS) {
      if (runs.size() == values.size()) {
        runs.add(oldSide(together.get(0)).driver().measureTogether(together));
      }
      Optional<Double> value =
          requireNonNull(runs.get(values.size()).get(suspect.saved.benchmarkId()))
              .value(suspect.metric)
              .filter(suspect::isFarWorse);
      if (value.isEmpty()) {
        return Optional.empty();
      }
      values.add(value.get());
    }
    return Optional.of(suspect.higherIsBetter ? Collections.max(values) : Collections.min(values));
  }

  /**
   * Returns the rows that shared a fork with this one in the baseline, and that run today. Each
   * participant warms the JVM up for the next, so it is empty if one that came earlier is left out.
   */
  private Optional<List<String>> rowsToRerun(Row saved) {
    PlannedPoint point = oldSide(saved.benchmarkId()).point();
    List<String> order = point.rowsOfItsFork().stream().map(RowName::id).toList();
    if (!order.contains(saved.benchmarkId())) {
      return Optional.empty();
    }
    // A baseline that was updated keeps its rows in their first order, and not in that of the code.
    List<String> all =
        run.old().saved.values().stream()
            .map(OldSide.Stored::row)
            .filter(row -> row.runId().equals(saved.runId()))
            .filter(row -> RowName.of(row).forkId().equals(RowName.of(saved).forkId()))
            .map(Row::benchmarkId)
            .sorted(Comparator.comparing(order::indexOf))
            .toList();
    List<String> earlier =
        point.alternatesInItsFork() ? all : all.subList(0, all.indexOf(saved.benchmarkId()));
    return Optional.of(all.stream().filter(id -> run.oldSideOf(id).isPresent()).toList())
        .filter(running -> running.containsAll(earlier));
  }

  private Side oldSide(String rowId) {
    return run.oldSideOf(rowId).orElseThrow();
  }
}
