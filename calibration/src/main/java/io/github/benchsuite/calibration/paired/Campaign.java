package io.github.benchsuite.calibration.paired;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.measure.Budget;
import io.github.benchsuite.internal.measure.PointMeter;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.Pairing;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.SettingsReader;
import io.github.benchsuite.internal.wire.Command;
import io.github.benchsuite.internal.wire.Reply;
import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Makes the comparisons that a journal does not have yet, so it can be stopped at any time. */
public final class Campaign {
  private static final Path HERE = Path.of("").toAbsolutePath();
  private static final ModuleLayout MODULE =
      new ModuleLayout(
          "calibration", HERE, HERE.resolve("target"), HERE.resolve("target/classes"), HERE);

  /** With nothing set, so that it is the defaults that are measured. */
  private static final Settings SETTINGS = SettingsReader.read(List.of(), MODULE).orElseThrow();

  static final PairBudget BUDGET = PairBudget.of(SETTINGS.sampling());

  private final PointMeter meter;

  private Campaign() throws ForkFailure {
    List<Path> classpath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    Launcher launcher =
        new Launcher(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            classpath,
            MODULE,
            SETTINGS.forking(),
            HERE.resolve("target/logs"));
    try (Fork fork = launcher.start("describe", 1, List.of(), Budget.DEFAULT_TIMEOUT)) {
      meter =
          new PointMeter(
              launcher,
              fork.ask(new Command.Describe(JvmFlags.OPTIONAL), Reply.Described.class),
              SETTINGS.sampling());
    }
  }

  /** Works on the named workloads, or on all. */
  public static void run(Optional<List<String>> workloads, Path journal) throws Exception {
    List<Job> jobs = new ArrayList<>(Job.all());
    workloads.ifPresent(
        names ->
            jobs.removeIf(job -> names.stream().noneMatch(job.work().name()::equalsIgnoreCase)));
    Outcome.allIn(journal).forEach(done -> jobs.remove(done.job()));
    Campaign campaign = new Campaign();
    Hogs hogs = new Hogs();
    int left = jobs.size();
    for (Job job : jobs) {
      if (job.busy()) {
        hogs.start(job.number());
      }
      Outcome outcome = campaign.compare(job);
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
    Scorecard.print(journal);
  }

  private Outcome compare(Job job) throws SideFailure, ForkFailure {
    Side slowed = side(job, job.percent());
    Pairing pairing =
        new Pairing(
            side(job, 0), slowed, BUDGET, new SplittableRandom(job.number()), Clock.systemUTC());
    Trial trial = Trial.run(pairing, job.threshold(), BUDGET);
    double seconds = pairing.elapsed().toMillis() / 1e3;
    PairedRule.Decision decision = requireNonNull(trial.decisions().get(Comparison.MEAN_TIME));
    return new Outcome(
        job,
        decision.verdict(),
        decision.mean().percent(),
        decision.mean().low(),
        decision.mean().high(),
        seconds,
        meter.measure(slowed.point()).timing().orElseThrow().meanTimeNs(),
        trial.pairs().stream().map(Outcome.Means::of).toList());
  }

  private Side side(Job job, int percent) {
    List<String> properties =
        List.of("-Dwork=" + job.work(), "-Dplant=" + job.plant(), "-Dpercent=" + percent);
    Declaration declared =
        new Declaration(
            PlantedSuite.BENCHMARK,
            Optional.empty(),
            Declaration.Mode.STEADY,
            1,
            false,
            Optional.empty(),
            properties);
    return new Side(
        meter, PlannedPoint.allOf(new SuiteClass(PlantedSuite.class.getName()), declared).get(0));
  }
}
