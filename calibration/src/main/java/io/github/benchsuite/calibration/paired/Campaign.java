package io.github.benchsuite.calibration.paired;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.calibration.Hogs;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.discover.Discovery;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.Pairer;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.plan.JmhPoints;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Makes the comparisons that a journal does not have yet, so it can be stopped at any time. */
public final class Campaign {
  static final PairBudget BUDGET = PairBudget.of(OwnForks.SETTINGS.sampling());

  private final OwnForks forks = OwnForks.onThisJdk();
  private final Optional<Discovered.Registered> twin;

  private Campaign(boolean jmh) throws ForkFailure {
    twin =
        jmh
            ? Discovery.of(forks.launcher(), List.of(PlantedJmh.class.getName()), Timeouts.DEFAULT)
                .map(found -> found.suites().get(0))
            : Optional.empty();
  }

  /** Works on the named workloads, or on all. */
  public static void run(Optional<List<String>> workloads, Path journal) throws Exception {
    new Campaign(false).work(Job.all(), workloads, journal);
    Scorecard.print(journal);
  }

  /** Runs the jobs on the workloads' JMH twins. */
  public static void runJmh(Optional<List<String>> workloads, Path journal) throws Exception {
    new Campaign(true).work(Job.ofJmh(), workloads, journal);
    Scorecard.printJmh(journal);
  }

  private void work(List<Job> all, Optional<List<String>> workloads, Path journal)
      throws Exception {
    List<Job> jobs = new ArrayList<>(all);
    List<Work> chosen = Work.named(workloads);
    jobs.removeIf(job -> !chosen.contains(job.work()));
    JournalLine.allIn(journal).forEach(done -> jobs.remove(done.job()));
    Hogs hogs = new Hogs();
    int left = jobs.size();
    for (Job job : jobs) {
      if (job.busy()) {
        hogs.start(job.number());
      }
      JournalLine outcome = compare(job);
      hogs.stop();
      outcome.appendTo(journal);
      System.out.printf(
          Locale.ROOT,
          "%s: %s at %+.1f%% in %.0f s, %d to go%n",
          job,
          outcome.verdict(),
          outcome.percent(),
          outcome.seconds(),
          --left);
    }
  }

  private JournalLine compare(Job job) throws SideFailure, IOException {
    Sides sides = Sides.planted(forks, pointOf(job), job.work(), job.edit(), job.percent());
    // Compiling JMH's stubs is to count in every comparison.
    forks.launcher().folders().stubs().forEach(Folders::remove);
    Trial trial =
        new Pairer(
                BUDGET,
                ComparisonSettings.Jit.AUTO,
                new SplittableRandom(job.number()),
                Clock.systemUTC())
            .compare(sides.old(), sides.current(), job.threshold());
    PairedRule.Decision decision = requireNonNull(trial.decisions().get(Comparison.MEAN_TIME));
    return new JournalLine(
        job,
        decision.verdict(),
        decision.mean().percent(),
        decision.mean().low(),
        decision.mean().high(),
        trial.elapsed().toMillis() / 1e3,
        trial.matchedPairs().stream().map(JournalLine.Means::of).toList(),
        trial.freePairs().stream().map(JournalLine.Means::of).toList());
  }

  private PlannedPoint pointOf(Job job) {
    return twin.<PlannedPoint>map(
            found ->
                JmhPoints.at(
                    found.type(),
                    found.declarations().get(0),
                    Map.of("work", job.work().name()),
                    Map.of(),
                    Optional.empty()))
        .orElse(PlantedSuite.point(job.work(), job.plant()));
  }
}
