package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.baseline.BaselineFile;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.Measurer;
import io.github.benchsuite.internal.measure.driver.Pairs;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.oldcode.CleanBuilds;
import io.github.benchsuite.internal.pair.Pairer;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.Reference;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Measures each point in pairs with its old counterpart, if it has one. */
public final class Comparer {
  private final ModuleContext context;
  private final OldSide old;
  private final Pairer pairer;

  /** Gets hold of the old side, which may mean building it. */
  public Comparer(
      Reference reference,
      ComparisonSettings.Method method,
      ModuleContext context,
      CleanBuilds builds,
      Clock clock) {
    this.context = context;
    this.old = oldSide(reference, method, context, builds);
    this.pairer = Pairer.of(context.settings().sampling(), clock);
  }

  private static OldSide oldSide(
      Reference reference,
      ComparisonSettings.Method method,
      ModuleContext context,
      CleanBuilds builds) {
    if (reference instanceof Reference.Baseline baseline) {
      return BaselineSide.of(
          BaselineFile.of(baseline, context.settings().comparing(), builds.module()),
          method,
          context,
          builds);
    }
    if (method == ComparisonSettings.Method.STORED) {
      throw new UserError(
          "against names code, which has no stored numbers. Remove method=stored, or compare with a baseline.");
    }
    AgainstSide against = new AgainstSide(context, builds);
    return reference instanceof Reference.Commit commit
        ? against.of(commit)
        : against.of((Reference.Dependency) reference);
  }

  /** What the old side is, as in "the baseline main". */
  public String against() {
    return old.title;
  }

  /** Measures a whole run, and has a function make the results of its rows. */
  public PairedRun measure(Measurer measurer, Function<List<Row>, Results> toResults) {
    Map<String, PairOutcome> outcomes = new HashMap<>();
    Pairs pairs =
        point -> {
          PairOutcome outcome = pair(point);
          outcomes.put(point.rowName().id(), outcome);
          return outcome.paired().map(PairedPoint::measured);
        };
    List<Row> rows =
        old.counterparts.isEmpty()
            ? measurer.measure()
            : measurer.measure(pairs, pairer.budget().guessPerPoint());
    return new PairedRun(toResults.apply(rows), old, outcomes);
  }

  /** Pairs a point outside any run. It is an error if it has no counterpart that runs. */
  public PairedPoint match(PlannedPoint point) throws ForkFailure {
    PairOutcome outcome = pair(point);
    List<String> why =
        new ArrayList<>(
            List.of(point.rowName().id() + " cannot be paired with " + against() + "."));
    why.addAll(outcome.notes());
    if (outcome instanceof PairOutcome.OldSideFailed failed) {
      why.add(failed.cause());
    }
    return outcome.paired().orElseThrow(() -> new UserError(String.join(" ", why)));
  }

  /** Tries the point's counterparts in their order. Only a failure of today's code is thrown. */
  private PairOutcome pair(PlannedPoint point) throws ForkFailure {
    List<String> notes = new ArrayList<>();
    for (OldCounterpart counterpart :
        old.counterparts.getOrDefault(point.rowName().id(), List.of())) {
      if (!counterpart.side().point().procedure().isLike(point.procedure())) {
        notes.add(UnjudgedRows.MEASURED_OTHERWISE);
        return new PairOutcome.MeasuredOtherwise(notes);
      }
      try {
        PairedPoint paired = pair(point, counterpart);
        notes.addAll(counterpart.notes());
        point.noteOn(counterpart.side().point()).ifPresent(notes::add);
        return new PairOutcome.Paired(paired, notes);
      } catch (SideFailure failed) {
        if (!failed.isBaseline()) {
          throw failed.failure();
        }
        if (!counterpart.borrowed() || failed.failure().kind() != ForkFailure.Kind.UNLINKED) {
          return new PairOutcome.OldSideFailed("The old code " + failed.failure().cause(), notes);
        }
        notes.add(
            "Today's benchmark cannot link against the old code, where it "
                + failed.failure().cause());
      }
    }
    return new PairOutcome.NoCounterpart(notes);
  }

  private PairedPoint pair(PlannedPoint point, OldCounterpart counterpart)
      throws SideFailure, ForkFailure {
    double threshold = context.thresholdOf(point.rowName());
    Side own = new Side(context.drivers(), point);
    Trial trial = pairer.compare(counterpart.side(), own, threshold);
    List<Comparison> verdicts =
        new PairedVerdicts(
                point.rowName(),
                trial,
                own.driver().whyNotJudged(trial.baseline(), trial.current()),
                threshold,
                pairer.budget().maxPairs(),
                context.launcher().spelling())
            .all().stream().map(verdict -> verdict.withNotes(trial.notes())).toList();
    Measurement current = trial.current();
    return new PairedPoint(
        counterpart.side(),
        own,
        counterpart.borrowed(),
        current.withWarnings(own.driver().warningsAfterPairs(current)),
        verdicts);
  }
}
