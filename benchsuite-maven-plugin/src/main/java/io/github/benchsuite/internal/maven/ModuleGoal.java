package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.FilterMatches;
import io.github.benchsuite.internal.plan.GoalScope;
import io.github.benchsuite.internal.plan.SelectionCheck;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.StepSummary;
import io.github.benchsuite.internal.run.Goal;
import io.github.benchsuite.internal.run.ModuleRun;
import io.github.benchsuite.internal.run.ReplacedReports;
import io.github.benchsuite.internal.run.Request;
import io.github.benchsuite.internal.run.StdoutDriver;
import io.github.benchsuite.internal.settings.Reference;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** One execution of a goal in one module. */
final class ModuleGoal {

  static final String NO_RUNTIME =
      "Suites need io.github.benchsuite:benchsuite-runtime as a test dependency, and JMH benchmarks need jmh-core.";
  private static final String NO_CLASSES =
      "Suites belong under src/test/java, and JMH benchmarks there or under src/main/java.";

  private final Reactor reactor;
  private final MavenProject project;
  private final Jdks jdks;
  private final MavenBuilds builds;
  private final Siblings siblings;
  private final Access access;
  private final Console console;

  ModuleGoal(Jdks jdks, MavenBuilds builds, Access access, Console console) {
    this.reactor = builds.reactor();
    this.project = builds.project();
    this.siblings = builds.siblings();
    this.jdks = jdks;
    this.builds = builds;
    this.access = access;
    this.console = console;
  }

  void list() {
    execute(Optional.empty());
  }

  void measure(Goal goal) {
    execute(Optional.of(goal));
  }

  /** Without a goal that measures, the plan is only shown. */
  private void execute(Optional<Goal> goal) {
    reactor.offerClassesToSiblings(project);
    if (Classpath.mayHaveBenchmarks(project)) {
      new BuildCache(reactor, console).bypassUnlessItRunsUs();
    }
    try (Tally tally = Tally.takeTurn(reactor)) {
      if (goal.isPresent() && tally.isFirst()) {
        clearOldReports(goal.get());
      }
      Optional<Settings> settings = MavenSettings.read(reactor, reactor.participant(project));
      if (settings.isPresent()) {
        MavenSettings.refuseMisplaced(reactor, project, siblings);
        MavenSettings.refuseGateOfExecution(reactor, project, settings.get());
      }
      List<String> problems;
      if (goal.isPresent() && settings.filter(StdoutDriver::isChosen).isPresent()) {
        // It needs no module, so those with the same settings would only repeat it.
        if (tally.isNew(settings.get().selection().tasks().toString())) {
          settings.get().warnings().forEach(console::warn);
          StdoutDriver.print(goal.get(), settings.get(), console);
        }
        problems = problemsOf(tally.addSkipped(true, Optional.empty()));
      } else if (settings.isPresent() && goal.isPresent() && Classpath.mayHaveBenchmarks(project)) {
        problems =
            new OutputFolder(settings.get().outputDirectory())
                .whileLocked(() -> execute(goal, settings.get(), tally));
      } else if (settings.isPresent()) {
        problems = execute(goal, settings.get(), tally);
      } else {
        console.info("Benchmarks are skipped.");
        Optional<String> skippedGate =
            goal.flatMap(new CommandLineGate(reactor, project)::errorIfSkipped);
        problems = problemsOf(tally.addSkipped(Classpath.mayHaveBenchmarks(project), skippedGate));
      }
      new PartIndex(reactor, siblings, tally).finish(project);
      if (!problems.isEmpty()) {
        throw new UserError(String.join("\n", problems));
      }
    }
  }

  private List<String> execute(Optional<Goal> goal, Settings settings, Tally tally) {
    settings.warnings().forEach(console::warn);
    boolean mayHave = Classpath.mayHaveBenchmarks(project);
    Optional<ModuleRun> run =
        mayHave ? ModuleRun.prepare(request(settings), goal, console) : Optional.empty();
    String whyEmpty = mayHave ? NO_CLASSES : NO_RUNTIME;
    FilterMatches matches =
        run.map(prepared -> prepared.plan().matches())
            .orElseGet(
                () ->
                    FilterMatches.ofNothing(
                        settings.selection(), Reactor.isAggregator(project) ? "" : whyEmpty))
            .within(goal.map(each -> each.scope(settings)).orElse(GoalScope.EVERYTHING));
    // A suite that cannot register must fail the build, so its module is never passed over.
    Optional<String> obstacle =
        goal.filter(any -> matches.brokenSuites() == 0)
            .flatMap(each -> run.flatMap(prepared -> obstacleTo(each, prepared, settings)));
    Optional<SelectionCheck> verdict =
        tally.add(
            obstacle.map(matches::withObstacle).orElse(matches),
            goal.filter(new CommandLineGate(reactor, project)::isAskedOf).isPresent());

    List<String> problems = problemsOf(verdict);
    if (run.isEmpty() || run.get().plan().isEmpty()) {
      String lacks =
          matches.rows().isEmpty() ? " has no suites." : " has none of the selected benchmarks.";
      console.info("Skipped: " + project.getArtifactId() + lacks);
    } else if (obstacle.isPresent()) {
      console.info("Skipped: " + obstacle.get());
      if (run.get().hasGatesFor(goal.orElseThrow())) {
        // Gates need no old code.
        return measure(run.get(), Goal.SCALING_GATE, settings, tally, problems);
      }
    } else if (goal.isEmpty()) {
      return Stream.concat(run.get().list().stream(), problems.stream()).toList();
    } else if (!isDoomed(verdict)) {
      return measure(run.get(), goal.get(), settings, tally, problems);
    }
    return problems;
  }

  private List<String> measure(
      ModuleRun run, Goal goal, Settings settings, Tally tally, List<String> problems) {
    goal.outputs(settings)
        .forEach((setting, path) -> tally.claim(setting, path, project.getArtifactId()));
    List<String> failures = run.measure(goal, problems, Clock.systemUTC()).lines();
    new PartIndex(reactor, siblings, tally).addPart(project, goal.partFiles(settings));
    return failures;
  }

  private Optional<String> obstacleTo(Goal goal, ModuleRun run, Settings settings) {
    return run.obstacleTo(goal)
        .or(
            () ->
                goal.reference(settings.comparing()).orElse(null)
                        instanceof Reference.Dependency swapped
                    ? builds.whyNotSwap(swapped)
                    : Optional.empty());
  }

  /** With no other module to wait for, a misspelt name need not cost the time of a whole run. */
  private boolean isDoomed(Optional<SelectionCheck> verdict) {
    return reactor.participants().size() == 1
        && verdict.filter(known -> !known.errors().isEmpty()).isPresent();
  }

  private List<String> problemsOf(Optional<SelectionCheck> verdict) {
    if (verdict.isEmpty()) {
      return List.of();
    }
    verdict.get().warnings().forEach(console::warn);
    return Stream.concat(verdict.get().errors().stream(), verdict.get().missingResults().stream())
        .toList();
  }

  private Request request(Settings settings) {
    return new Request(
        reactor.layoutOf(project),
        settings,
        jdks.executable(settings.forking().jdk()),
        Classpath.of(project),
        Classpath.harness(project, reactor.plugin()),
        builds,
        StepSummary.in(System.getenv()),
        access,
        siblings.installedFor(project),
        reactor.isBound(),
        reactor.isParallel());
  }

  /** Clears every module at once, since the build may never reach the later ones. */
  private void clearOldReports(Goal goal) {
    ReplacedReports.clear(
        reactor.participants().stream().flatMap(each -> reportsOf(goal, each).stream()).toList());
  }

  private Optional<ReplacedReports> reportsOf(Goal goal, Reactor.Participant participant) {
    try {
      return MavenSettings.read(reactor, participant).map(read -> ReplacedReports.of(goal, read));
    } catch (UserError reportedInItsOwnTurn) {
      return MavenSettings.outputDirectory(reactor, participant)
          .map(folder -> ReplacedReports.in(goal, folder));
    }
  }
}
