package io.github.benchsuite.internal.compare;

import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.reach.Reach;
import io.github.benchsuite.internal.results.Results;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Today's results beside the old side, with what came of pairing each row, by its id. */
public final class PairedRun {
  private final Results results;
  private final OldSide old;
  private final Map<String, RowJob> jobs;
  private final ComparisonRun run;

  PairedRun(Results results, OldSide old, List<RowJob> jobs, ComparisonRun run) {
    this.results = results;
    this.old = old;
    this.jobs = jobs.stream().collect(toMap(job -> job.point().rowName().id(), job -> job));
    this.run = run;
  }

  public Results results() {
    return results;
  }

  OldSide old() {
    return old;
  }

  /** How the old side was had, and what else a reader should know of the whole comparison. */
  List<String> notes() {
    return Stream.concat(old.notes.stream(), run.notes().stream()).toList();
  }

  Optional<List<String>> unreached() {
    return run.unreached();
  }

  PairOutcome outcomeOf(String rowId) {
    return jobOf(rowId).map(RowJob::outcome).orElse(new PairOutcome.NoCounterpart(List.of()));
  }

  Reach reachOf(String rowId) {
    return jobOf(rowId).map(RowJob::reach).orElse(new Reach.Unwatched());
  }

  Optional<PairedPoint> matchOf(String rowId) {
    return outcomeOf(rowId).paired();
  }

  /** The old side of a row that was paired, or is untouched. */
  Optional<Side> oldSideOf(String rowId) {
    return outcomeOf(rowId) instanceof PairOutcome.Untouched untouched
        ? Optional.of(untouched.old())
        : matchOf(rowId).map(PairedPoint::old);
  }

  private Optional<RowJob> jobOf(String rowId) {
    return Optional.ofNullable(jobs.get(rowId));
  }
}
