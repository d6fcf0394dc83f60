package io.github.benchsuite.internal.maven;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.bundle.BundleWriter;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.run.Failures;
import io.github.benchsuite.internal.run.Goal;
import io.github.benchsuite.internal.run.ImportRun;
import io.github.benchsuite.internal.run.MergeRun;
import io.github.benchsuite.internal.run.ModuleOutputs;
import io.github.benchsuite.internal.run.Review;
import io.github.benchsuite.internal.run.SplitCommands;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.SettingsReader;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** The goals that send a run elsewhere, bring results in or show them. They measure nothing. */
record Distribution(
    Reactor reactor,
    MavenProject project,
    Siblings siblings,
    MavenBuilds builds,
    Access access,
    Console console) {
  void split() {
    unlessSkipped(
        SplitCommands::settingsIn,
        (entries, settings) ->
            new SplitCommands(List.of("mvn", "benchsuite:run"), "-Dbenchsuite.")
                .print(
                    entries.stream().filter(Entry::isTyped).toList(), settings, module(), console));
  }

  void merge() {
    unlessSkipped(
        MergeRun::settingsIn,
        (entries, settings) -> {
          MavenSettings.refuseMisplaced(reactor, project, siblings);
          failOn(new MergeRun(module(), settings, console).execute(leftOut(), Clock.systemUTC()));
        },
        // A merge enforces the gate of the comparisons that its parts made.
        Optional.of(Goal.COMPARE));
  }

  /** The modules that {@code -pl} leaves out. The top module alone stands for them all. */
  private Set<String> leftOut() {
    List<MavenProject> built = reactor.session().getProjects();
    return siblings.all().stream()
        .filter(other -> !built.contains(other) && !built.equals(List.of(reactor.rootProject())))
        .map(MavenProject::getArtifactId)
        .collect(toSet());
  }

  void importJmh() {
    unlessSkipped(
        ImportRun::settingsIn,
        (entries, settings) ->
            failOn(new ImportRun(module(), settings, console).execute(Clock.systemUTC())));
  }

  void review(Review goal) {
    unlessSkipped(
        goal::settingsIn,
        (entries, settings) ->
            goal.execute(
                Stream.concat(
                        Stream.of(new ModuleOutputs(module(), settings)),
                        reactor
                            .modulesUnder(project)
                            .flatMap(each -> archiveOf(each, goal).stream()))
                    .toList(),
                access,
                console),
        // As for a plain run, only a typed setting, here docsCheck, makes it a gate.
        Optional.of(Goal.RUN).filter(any -> goal == Review.DOCS));
  }

  private Optional<ModuleOutputs> archiveOf(MavenProject other, Review goal) {
    ModuleLayout layout = reactor.layoutOf(other);
    return MavenSettings.entries(reactor, reactor.participant(other))
        .flatMap(entries -> goal.settingsIn(entries, layout))
        .map(settings -> new ModuleOutputs(layout, settings));
  }

  private static void failOn(Failures failures) {
    if (!failures.lines().isEmpty()) {
      throw new UserError(String.join("\n", failures.lines()));
    }
  }

  void bundle() {
    reactor.offerClassesToSiblings(project);
    unlessSkipped(
        SettingsReader::locate,
        (entries, locations) -> {
          MavenSettings.refuseMisplaced(reactor, project, siblings);
          if (Classpath.mayHaveBenchmarks(project) && !Reactor.isAggregator(project)) {
            BundleWriter writer = new BundleWriter(module(), locations, console);
            PomReferences references = MavenSettings.references(reactor, project);
            references
                .secretsIn(entries)
                .keySet()
                .forEach(
                    variable ->
                        console.warn(
                            "A secret property is left out. Set "
                                + variable
                                + " to it where the benchmarks run."));
            writer.write(
                entries.stream().map(references::restore).toList(),
                writer.cleanClasspath(Classpath.of(project), builds),
                siblings.installedFor(project),
                Classpath.harness(project, reactor.plugin()),
                Classpath.executableJar(reactor.plugin()));
          } else if (reactor.participants().size() == 1) {
            throw new UserError("There is nothing to bundle. " + ModuleGoal.NO_RUNTIME);
          } else {
            console.info("Skipped: " + project.getArtifactId() + " has no suites.");
          }
        });
  }

  private <T> void unlessSkipped(
      BiFunction<List<Entry>, ModuleLayout, Optional<T>> reader, BiConsumer<List<Entry>, T> goal) {
    unlessSkipped(reader, goal, Optional.empty());
  }

  /** Skipping fails the build if the command line would ask {@code gate} for a gate. */
  private <T> void unlessSkipped(
      BiFunction<List<Entry>, ModuleLayout, Optional<T>> reader,
      BiConsumer<List<Entry>, T> goal,
      Optional<Goal> gate) {
    Optional<List<Entry>> entries = MavenSettings.entries(reactor, reactor.participant(project));
    entries
        .flatMap(all -> reader.apply(all, module()))
        .ifPresentOrElse(
            read -> goal.accept(entries.orElseThrow(), read),
            () -> {
              console.info("Benchmarks are skipped.");
              Optional<String> error =
                  gate.flatMap(new CommandLineGate(reactor, project)::errorIfSkipped);
              failOn(Failures.faults(error.stream().toList()));
            });
  }

  private ModuleLayout module() {
    return reactor.layoutOf(project);
  }
}
