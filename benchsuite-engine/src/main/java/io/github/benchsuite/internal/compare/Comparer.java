package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.baseline.BaselineFile;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.Measurer;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.oldcode.CleanBuilds;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.Pairing;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.Reference;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Measures each point beside its old counterpart, if it has one, and then judges the whole run. */
public final class Comparer implements Measurer.Meter {
  private final ModuleContext context;
  private final OldSide old;
  private final boolean storedOnRequest;
  private final PairBudget budget;
  private final Clock clock;
  private final RandomGenerator random;

  /** By row id, what was found while measuring. */
  private final Map<String, List<Comparison>> verdicts = new HashMap<>();

  private final Map<String, List<String>> notes = new HashMap<>();
  private final Map<String, PairedPoint> matches = new HashMap<>();

  /** The ids of the rows whose old counterpart measures something else. */
  private final Set<String> measuredOtherwise = new HashSet<>();

  /** Gets hold of the old side, which may mean building it. */
  public Comparer(
      Reference reference,
      ComparisonSettings.Method method,
      ModuleContext context,
      CleanBuilds builds,
      Clock clock,
      RandomGenerator random) {
    this.context = context;
    this.old = oldSide(reference, method, context, builds);
    this.storedOnRequest = method == ComparisonSettings.Method.STORED;
    this.budget = PairBudget.of(context.settings().sampling());
    this.clock = clock;
    this.random = random;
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

  @Override
  public Duration guessPerPoint() {
    return old.counterparts.isEmpty() ? context.meter().guessPerPoint() : budget.guessPerPoint();
  }

  /**
   * A point without an old counterpart that runs is measured in the ordinary way, so that it has
   * its row.
   */
  @Override
  public Measurement measure(PlannedPoint point) throws ForkFailure {
    Optional<Measurement> paired = pairWithOldCode(point);
    return paired.isPresent() ? paired.get() : context.meter().measure(point);
  }

  /** Its row is that of the ordinary run, and the pairs give only its verdicts. */
  @Override
  public void followUp(PlannedPoint participant, Measurement ran) throws ForkFailure {
    Optional<Measurement> fruitless =
        pairWithOldCode(participant).filter(paired -> paired.timing().isEmpty());
    if (fruitless.isPresent() && ran.timing().isPresent()) {
      throw ForkFailure.stopped(
          "passed no task in its pairs, which run it again after onComplete. "
              + fruitless.get().warnings().get(0));
    }
  }

  /** Pairs a point outside any run. It is an error if it has no counterpart that runs. */
  public PairedPoint match(PlannedPoint point) throws ForkFailure {
    String id = point.rowName().id();
    pairWithOldCode(point);
    List<String> why = new ArrayList<>(notes.getOrDefault(id, List.of()));
    verdicts.getOrDefault(id, List.of()).forEach(verdict -> why.addAll(verdict.notes()));
    return matchOf(id)
        .orElseThrow(
            () ->
                new UserError(
                    (id + " cannot be paired with " + against() + ". " + String.join(" ", why))
                        .strip()));
  }

  /** What the old side is, as in "the baseline main". */
  public String against() {
    return old.title;
  }

  Optional<PairedPoint> matchOf(String rowId) {
    return Optional.ofNullable(matches.get(rowId));
  }

  /** By row id, the rows of the baseline. There are none if the old side is only code. */
  Map<String, OldSide.Stored> savedRows() {
    return old.saved;
  }

  private Optional<Measurement> pairWithOldCode(PlannedPoint point) throws ForkFailure {
    RowName name = point.rowName();
    List<String> said = notes.computeIfAbsent(name.id(), id -> new ArrayList<>());
    for (OldCounterpart counterpart : old.counterparts.getOrDefault(name.id(), List.of())) {
      if (!isMeasuredAlike(counterpart.side().point(), point)) {
        said.add(UnjudgedRows.MEASURED_OTHERWISE);
        measuredOtherwise.add(name.id());
        break;
      }
      try {
        Measurement measured = pair(point, counterpart);
        said.addAll(counterpart.notes());
        counterpart.otherJmh(point).ifPresent(said::add);
        return Optional.of(measured);
      } catch (SideFailure failed) {
        if (!failed.isBaseline()) {
          throw failed.failure();
        }
        if (!counterpart.borrowed() || failed.failure().kind() != ForkFailure.Kind.UNLINKED) {
          verdicts.put(
              name.id(),
              List.of(
                  OneSidedVerdicts.failed(
                      name, Comparison.Method.PAIRED, "The old code " + failed.failure().cause())));
          break;
        }
        said.add(
            "Today's benchmark cannot link against the old code, where it "
                + failed.failure().cause());
      }
    }
    return Optional.empty();
  }

  private Measurement pair(PlannedPoint point, OldCounterpart counterpart)
      throws SideFailure, ForkFailure {
    double threshold = context.thresholdOf(point.rowName());
    Side own = new Side(context.meter(), point);
    Pairing pairing = new Pairing(counterpart.side(), own, budget, random, clock);
    Trial trial = Trial.run(pairing, threshold, budget);
    List<Comparison> found =
        new PairedVerdicts(
                point.rowName(), trial, threshold, budget.maxPairs(), context.launcher().spelling())
            .all().stream().map(verdict -> verdict.withNotes(pairing.notes())).toList();
    verdicts.put(point.rowName().id(), found);
    matches.put(
        point.rowName().id(),
        new PairedPoint(counterpart.side(), own, counterpart.borrowed(), found));
    Measurement current = trial.current();
    return current.timing().isEmpty() || point.taskEntry().isPresent() || point.isJmh()
        ? current
        : current.withWarnings(context.meter().emptiness(current.timing().get()).stream().toList());
  }

  /** Gives every row of the run its verdicts. */
  public Comparisons judge(Results results, String module) {
    List<Comparison> all = new ArrayList<>();
    Set<String> warnings = new LinkedHashSet<>(old.warnings);
    for (Row row : results.results()) {
      if (row.status() == Row.Status.SKIPPED) {
        warnings.add(row.benchmarkId() + " is not judged. It " + row.error());
        continue;
      }
      if (row.task() != null && row.task().hasNoCycles()) {
        continue;
      }
      List<Comparison> ofRow = verdictsOf(row, results.runOf(row), warnings);
      List<String> said = notes.getOrDefault(row.benchmarkId(), List.of());
      ofRow.forEach(verdict -> all.add(verdict.withNotes(said).withNotes(row.warnings())));
    }
    old.missing.forEach((name, row) -> all.addAll(verdictsOfAbsent(name, row)));
    Comparisons judged =
        new Comparisons(
            Comparisons.FORMAT,
            results.generatedAt(),
            module,
            old.title,
            old.label,
            old.commit.orElse(null),
            old.lacksModule ? true : null,
            List.copyOf(old.notes),
            List.copyOf(warnings),
            all);
    // A shard may be dealt only new rows. Whether all were is for the merge to say.
    return context.plan().shards().shard().filter(shard -> shard.count() > 1).isPresent()
        ? judged
        : judged.holding(judged.entriesOfWholeModule());
  }

  private List<Comparison> verdictsOf(Row row, Run run, Set<String> warnings) {
    RowName name = RowName.of(row);
    OldSide.Stored stored = old.stored.get(row.benchmarkId());
    if (row.status() != Row.Status.OK) {
      Comparison.Method method = stored == null ? old.usualMethod() : Comparison.Method.STORED;
      return List.of(OneSidedVerdicts.failed(name, method, "This tree " + row.error()));
    }
    PairedPoint match = matches.get(row.benchmarkId());
    if (match != null) {
      return UnjudgedRows.markGaps(
          row, Comparison.Method.PAIRED, match.verdicts(), match.sameBenchmark());
    }
    if (measuredOtherwise.contains(row.benchmarkId())) {
      return UnjudgedRows.measuredOtherwise(row, Comparison.Method.PAIRED);
    }
    if (stored == null) {
      return verdicts.getOrDefault(
          row.benchmarkId(), OneSidedVerdicts.added(row, old.usualMethod()));
    }
    StoredVerdicts numbers =
        new StoredVerdicts(
            stored, new OldSide.Stored(row, run), context.thresholdOf(name), storedOnRequest);
    warnings.addAll(numbers.warnings());
    return numbers.all();
  }

  private List<Comparison> verdictsOfAbsent(RowName name, Optional<Row> stored) {
    return context
        .plan()
        .whyUnknown(name)
        .map(
            cause ->
                List.of(
                    OneSidedVerdicts.failed(
                        name, old.usualMethod(), "In this tree, its suite " + cause)))
        .orElseGet(() -> OneSidedVerdicts.missing(name, stored, old.usualMethod()));
  }

  private static boolean isMeasuredAlike(PlannedPoint one, PlannedPoint other) {
    return one.declaration().mode() == other.declaration().mode()
        && one.declaration().threads() == other.declaration().threads()
        && Row.Jmh.areAlike(jmhOf(one), jmhOf(other), one.declaration().threads())
        && (one.taskEntry().isEmpty() || setupOf(one).isLike(setupOf(other)));
  }

  private static TaskResult.Setup setupOf(PlannedPoint participant) {
    return participant.taskEntry().orElseThrow().task().setup(UnaryOperator.identity());
  }

  private static Row.@Nullable Jmh jmhOf(PlannedPoint point) {
    return point.declaration().jmh().map(Row.Jmh::of).orElse(null);
  }
}
