package io.github.benchsuite.internal.bisect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.compare.ModuleContext;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.oldcode.CleanBuilds;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.Pairer;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.reach.Reach;
import io.github.benchsuite.internal.reach.RowSelector;
import io.github.benchsuite.internal.report.BisectReport;
import io.github.benchsuite.internal.results.Bisection;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Setting;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Pairs commits with the good one, with today's benchmark on both, until the first slow one is
 * known.
 */
public final class Bisector {
  /** After so many commits without an answer, a range is the better use of the user's time. */
  private static final int MOST_PASSED_OVER = 20;

  private static final Comparison.Change NO_CHANGE = new Comparison.Change(null, null, 0.0, null);

  private final ModuleContext context;
  private final CleanBuilds builds;
  private final PlannedPoint point;
  private final Clock clock;
  private final Repository repository;
  private final Pairer pairer;
  private final List<Bisection.Probe> probes = new ArrayList<>();

  /**
   * The latest commit that was found fast and the earliest that was found slow, with their code.
   */
  private final Map<Bisection.Outcome, Known> nearest = new EnumMap<>(Bisection.Outcome.class);

  private record Known(String commit, Side side, Comparison.Change change) {}

  /** The metric that got worse, and by how many percent at the bad commit. */
  private record Symptom(String metric, double percent) {}

  public Bisector(ModuleContext context, CleanBuilds builds, PlannedPoint point, Clock clock) {
    this.context = context;
    this.builds = builds;
    this.point = point;
    this.clock = clock;
    this.repository = builds.repository();
    this.pairer = Pairer.of(context.settings(), clock);
  }

  public Bisection between(String goodRef, String badRef) {
    String good = repository.commit(goodRef);
    String bad = repository.commit(badRef);
    Map<String, List<String>> commits = commitsBetween(good, bad, goodRef, badRef);
    Side fast = context.on(good, builds, point);
    nearest.put(Bisection.Outcome.FAST, new Known(good, fast, NO_CHANGE));
    Symptom symptom = confirm(fast, bad, goodRef, badRef);
    Search search = searchOf(commits);
    while (search.next().isPresent() && hasPatience()) {
      builds.console().info(Quantities.count(search.suspects().size(), "commit") + " left");
      note(probe(fast, search.next().get(), symptom));
      probes.replaceAll(probe -> Outcomes.inLightOf(probes, probe, symptom.percent));
      search = searchOf(commits);
    }
    List<String> suspects = search.suspects();
    return new Bisection(
        Bisection.FORMAT,
        clock.instant().truncatedTo(ChronoUnit.MILLIS).toString(),
        builds.module().artifactId(),
        point.rowName().id(),
        symptom.metric,
        good,
        bad,
        suspects.size() == 1 ? suspects.get(0) : null,
        suspects,
        probes);
  }

  private Search searchOf(Map<String, List<String>> commits) {
    Search search = new Search(commits);
    probes.forEach(probe -> search.learn(probe.commit(), probe.outcome()));
    return search;
  }

  private Map<String, List<String>> commitsBetween(
      String good, String bad, String goodRef, String badRef) {
    if (good.equals(bad)) {
      throw new UserError(
          "good and bad are the same commit, "
              + Run.abbreviate(good)
              + ". Name an earlier one as good.");
    }
    if (!repository.leadsTo(good, bad)) {
      throw new UserError(
          goodRef
              + " is no ancestor of "
              + badRef
              + ". "
              + (repository.leadsTo(bad, good)
                  ? "Swap good and bad."
                  : "Take the output of git merge-base "
                      + goodRef
                      + " "
                      + badRef
                      + " as good."
                      + repository.adviceOnDepth()));
    }
    Map<String, List<String>> commits = repository.between(good, bad);
    if (commits.size() > Search.MOST_COMMITS) {
      throw new UserError(
          "There are over "
              + Quantities.number(Search.MOST_COMMITS)
              + " commits between good and bad. Name a later one as good.");
    }
    return commits;
  }

  /** A search between two commits of the same speed would still end, at an innocent one. */
  private Symptom confirm(Side fast, String bad, String goodRef, String badRef) {
    Side slow = context.on(bad, builds, point);
    Trial trial;
    try {
      trial = pairer.compare(fast, slow, threshold());
    } catch (SideFailure failed) {
      throw new UserError(
          "At "
              + (failed.isBaseline() ? goodRef : badRef)
              + ", today's "
              + point.rowName().id()
              + " "
              + failed.failure().cause()
              + " Bisect needs a benchmark that runs at both ends.");
    }
    Symptom symptom =
        trial.decisions().entrySet().stream()
            .filter(metric -> metric.getValue().verdict() == Comparison.Verdict.REGRESSION)
            .map(metric -> new Symptom(metric.getKey(), metric.getValue().mean().percent()))
            .max(Comparator.comparingDouble(each -> Math.abs(each.percent)))
            .orElseThrow(() -> notSlower(trial, goodRef, badRef));
    note(measured(bad, slow, requireNonNull(trial.decisions().get(symptom.metric)), symptom));
    return symptom;
  }

  private UserError notSlower(Trial trial, String goodRef, String badRef) {
    String found =
        trial.decisions().values().stream()
            .map(decision -> decision.verdict() + " at " + decision.change().percentText())
            .collect(joining(", "));
    return new UserError(
        point.rowName().id()
            + " is not shown to be over "
            + Quantities.plain(threshold())
            + "% slower at "
            + badRef
            + " than at "
            + goodRef
            + (found.isEmpty() ? ", since none of its metrics has a direction" : ": " + found)
            + ". Choose other commits, a lower regressionThresholdPercent or a higher effort.");
  }

  private Bisection.Probe probe(Side fast, String commit, Symptom symptom) {
    try {
      Side side = context.on(commit, builds, point);
      Optional<Bisection.Probe> untouched = withoutPairs(commit, side);
      if (untouched.isPresent()) {
        return untouched.get();
      }
      PairedRule.Decision decision =
          pairer.compare(fast, side, threshold()).decisions().get(symptom.metric);
      return decision == null
          ? skipped(commit, "It does not report " + symptom.metric + ".")
          : measured(commit, side, decision, symptom);
    } catch (SideFailure failed) {
      return skipped(
          commit,
          (failed.isBaseline() ? "Beside it, the good commit " : "The benchmark ")
              + failed.failure().cause());
    } catch (UserError unbuilt) {
      return skipped(commit, requireNonNull(unbuilt.getMessage()));
    }
  }

  /** A commit is as fast as a known one if nothing that differs between them reaches the row. */
  private Optional<Bisection.Probe> withoutPairs(String commit, Side side) {
    if (context.settings().get(Setting.MEASURE_UNTOUCHED)) {
      return Optional.empty();
    }
    try (RowSelector selector = new RowSelector(side.drivers(), List.of(point), pairer.budget())) {
      for (Map.Entry<Bisection.Outcome, Known> each : nearest.entrySet()) {
        Known known = each.getValue();
        if (selector.select(known.side, side, true) instanceof Reach.Untouched) {
          each.setValue(new Known(commit, side, known.change));
          return Optional.of(
              new Bisection.Probe(
                  commit,
                  repository.subject(commit),
                  each.getKey(),
                  known.change,
                  "The row runs the same code as at " + Run.abbreviate(known.commit) + "."));
        }
      }
    }
    return Optional.empty();
  }

  private Bisection.Probe measured(
      String commit, Side side, PairedRule.Decision decision, Symptom symptom) {
    Bisection.Outcome outcome = Outcomes.of(decision, threshold(), symptom.percent);
    if (outcome != Bisection.Outcome.UNSURE) {
      nearest.put(outcome, new Known(commit, side, decision.change()));
    }
    return new Bisection.Probe(
        commit, repository.subject(commit), outcome, decision.change(), null);
  }

  private Bisection.Probe skipped(String commit, String reason) {
    return new Bisection.Probe(
        commit, repository.subject(commit), Bisection.Outcome.SKIPPED, null, reason);
  }

  private void note(Bisection.Probe probe) {
    probes.add(probe);
    builds.console().info(BisectReport.sentence(probe));
  }

  private boolean hasPatience() {
    return probes.stream()
            .filter(
                probe ->
                    probe.outcome() == Bisection.Outcome.SKIPPED
                        || probe.outcome() == Bisection.Outcome.UNSURE)
            .count()
        < MOST_PASSED_OVER;
  }

  private double threshold() {
    return context.thresholdOf(point.rowName());
  }
}
