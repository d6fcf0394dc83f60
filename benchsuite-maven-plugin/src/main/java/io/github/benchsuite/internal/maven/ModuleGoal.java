package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.Findings;
import io.github.benchsuite.internal.plan.NameVerdict;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.run.ModuleRun;
import io.github.benchsuite.internal.run.Request;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** One execution of a goal in one module. */
final class ModuleGoal {
  /** What is done with the module's plan. */
  enum Action {
    LIST,
    MEASURE
  }

  private static final String NO_RUNTIME =
      "Suites need io.github.benchsuite:benchsuite-runtime as a test dependency.";
  private static final String NOT_COMPILED =
      "Suites are compiled test classes. The check goal compiles nothing, while run does.";

  private final Reactor reactor;
  private final MavenProject project;
  private final Jdks jdks;
  private final Console console;

  ModuleGoal(Reactor reactor, MavenProject project, Jdks jdks, Console console) {
    this.reactor = reactor;
    this.project = project;
    this.jdks = jdks;
    this.console = console;
  }

  void execute(Action action) {
    reactor.offerClassesToSiblings(project);
    try (Tally tally = Tally.takeTurn(reactor)) {
      if (action == Action.MEASURE && tally.isFirst()) {
        clearOldReports();
      }
      Optional<Settings> settings = MavenSettings.read(reactor, reactor.participant(project));
      List<String> problems;
      if (settings.isPresent()) {
        problems = execute(action, settings.get(), tally);
      } else {
        console.info("Benchmarks are skipped.");
        problems = problemsOf(tally.addSkipped(Classpath.hasRuntime(project)));
      }
      if (!problems.isEmpty()) {
        throw new UserError(String.join("\n", problems));
      }
    }
  }

  private List<String> execute(Action action, Settings settings, Tally tally) {
    settings.warnings().forEach(console::warn);
    boolean hasRuntime = Classpath.hasRuntime(project);
    Optional<ModuleRun> run =
        hasRuntime ? ModuleRun.prepare(request(settings), console) : Optional.empty();
    String whyEmpty = hasRuntime ? NOT_COMPILED : NO_RUNTIME;
    Findings findings =
        run.map(prepared -> prepared.plan().findings())
            .orElseGet(
                () ->
                    Findings.ofNothing(
                        settings.selection(), Reactor.isAggregator(project) ? "" : whyEmpty));
    Optional<NameVerdict> verdict = tally.add(findings);

    List<String> problems = new ArrayList<>();
    if (run.isEmpty() || run.get().plan().size() == 0) {
      String lacks =
          findings.rows().isEmpty() ? " has no suites." : " has none of the selected benchmarks.";
      console.info("Skipped: " + project.getArtifactId() + lacks);
    } else if (action == Action.LIST) {
      problems.addAll(run.get().list());
    } else if (!isDoomed(verdict)) {
      tally.claim(settings.outputDirectory(), project.getArtifactId());
      problems.addAll(run.get().measure(Clock.systemUTC()));
    }
    problems.addAll(problemsOf(verdict));
    return problems;
  }

  /** With no other module to wait for, a misspelt name need not cost the time of a whole run. */
  private boolean isDoomed(Optional<NameVerdict> verdict) {
    return reactor.participants().size() == 1
        && verdict.filter(known -> !known.errors().isEmpty()).isPresent();
  }

  private List<String> problemsOf(Optional<NameVerdict> verdict) {
    if (verdict.isEmpty()) {
      return List.of();
    }
    verdict.get().warnings().forEach(console::warn);
    return Stream.concat(verdict.get().errors().stream(), verdict.get().missingResults().stream())
        .toList();
  }

  private Request request(Settings settings) {
    List<String> warnings = new ArrayList<>(Classpath.installedSiblings(project, reactor));
    if (reactor.isParallel()) {
      warnings.add(
          "Other modules may have been building meanwhile. Measure without -T for quiet numbers.");
    }
    return new Request(
        reactor.layoutOf(project),
        settings,
        jdks.executable(settings.forking().jdk()),
        Classpath.of(project, reactor.plugin()),
        warnings);
  }

  /** Of every module at once, since the build may never reach the later ones. */
  private void clearOldReports() {
    for (Reactor.Participant participant : reactor.participants()) {
      MavenSettings.outputDirectory(reactor, participant)
          .map(OutputFolder::new)
          .ifPresent(OutputFolder::clear);
    }
  }
}
