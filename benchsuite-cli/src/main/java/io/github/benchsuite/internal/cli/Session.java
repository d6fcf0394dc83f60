package io.github.benchsuite.internal.cli;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.bundle.Bundle;
import io.github.benchsuite.internal.bundle.BundledCode;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.FilterMatches;
import io.github.benchsuite.internal.plan.GoalScope;
import io.github.benchsuite.internal.plan.SelectionCheck;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.StepSummary;
import io.github.benchsuite.internal.run.Failures;
import io.github.benchsuite.internal.run.GateRequest;
import io.github.benchsuite.internal.run.Goal;
import io.github.benchsuite.internal.run.ImportRun;
import io.github.benchsuite.internal.run.MergeRun;
import io.github.benchsuite.internal.run.ModuleOutputs;
import io.github.benchsuite.internal.run.ModuleRun;
import io.github.benchsuite.internal.run.ReplacedReports;
import io.github.benchsuite.internal.run.Request;
import io.github.benchsuite.internal.run.SplitCommands;
import io.github.benchsuite.internal.run.StdoutDriver;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.MisplacedSettings;
import io.github.benchsuite.internal.settings.Reference;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.SettingsReader;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Carries out an invocation. The working folder stands for the module's. */
final class Session {
  private static final Path HERE = Path.of("").toAbsolutePath();

  private final Invocation invocation;
  private final Path jar;
  private final Path folder;
  private final Optional<Bundle> bundle;
  private final ModuleLayout module;

  Session(Invocation invocation, Path jar) {
    this.invocation = invocation;
    this.jar = jar;
    Path beside = requireNonNull(jar.getParent());
    this.folder = Bundle.in(beside).isPresent() ? beside : HERE;
    this.bundle = Bundle.in(folder);
    this.module =
        new ModuleLayout(
            bundle.map(Bundle::module).orElse(""),
            HERE,
            HERE.resolve("target"),
            bundle.map(found -> folder.resolve(found.classpath().get(0))).orElse(HERE),
            HERE);
  }

  Failures execute() {
    List<Entry> entries = new ArrayList<>(invocation.entries());
    bundle.ifPresent(found -> entries.addAll(found.entries(folder, HERE, System.getenv())));
    Verb verb = invocation.verb();
    Optional<Settings> read =
        switch (verb) {
          case SPLIT -> SplitCommands.settingsIn(entries, module);
          case MERGE -> MergeRun.settingsIn(entries, module);
          case IMPORT -> ImportRun.settingsIn(entries, module);
          case REPORT, HISTORY, DOCS, UPLOAD ->
              verb.review().orElseThrow().settingsIn(entries, module);
          default -> SettingsReader.read(entries, module);
        };
    if (read.isEmpty()) {
      if (verb.gate().filter(goal -> GateRequest.isMade(goal, true, entries, module)).isPresent()) {
        throw new UserError(GateRequest.skippedBy("the setting skip", "skip=true"));
      }
      new Terminal(System.out).info("Benchmarks are skipped.");
      return Failures.NONE;
    }
    Settings settings = read.get();
    // Maven has checked a bundle's file against all modules, but it may have been edited since.
    MisplacedSettings.refuse(
        entries,
        module,
        bundle.filter(found -> !found.hasSiblings()).map(Bundle::module).stream().toList());
    boolean printsBindings = verb.goal().isPresent() && StdoutDriver.isChosen(settings);
    Console console = new Terminal(printsBindings || verb == Verb.SPLIT ? System.err : System.out);
    settings.warnings().forEach(console::warn);
    if (verb == Verb.SPLIT) {
      String path = (jar.startsWith(HERE) ? HERE.relativize(jar) : jar).toString();
      new SplitCommands(List.of("java", "-jar", path, invocation.toSplit().word()), "")
          .print(invocation.entries(), settings, module, console);
    } else if (verb == Verb.MERGE) {
      invocation.checkGuesses(List.of());
      return new MergeRun(module, settings, console).execute(Set.of(), Clock.systemUTC());
    } else if (verb == Verb.IMPORT) {
      invocation.checkGuesses(List.of());
      return new ImportRun(module, settings, console).execute(Clock.systemUTC());
    } else if (verb.review().isPresent()) {
      invocation.checkGuesses(List.of());
      verb.review()
          .get()
          .execute(
              List.of(new ModuleOutputs(module, settings)), Access.in(System.getenv()), console);
    } else if (printsBindings) {
      invocation.checkGuesses(List.of());
      StdoutDriver.print(verb.goal().orElseThrow(), settings, console);
    } else {
      return measure(verb.goal(), settings, console);
    }
    return Failures.NONE;
  }

  /** Without a goal, the plan is only shown. */
  private Failures measure(Optional<Goal> goal, Settings settings, Console console) {
    Request request = request(settings);
    if (goal.flatMap(each -> each.reference(settings.comparing()))
        .filter(old -> !(old instanceof Reference.Baseline))
        .isPresent()) {
      throw BundledCode.needsMaven();
    }
    if (goal.isEmpty()) {
      return measure(goal, request, console);
    }
    ReplacedReports.clear(List.of(ReplacedReports.of(goal.get(), settings)));
    return new OutputFolder(settings.outputDirectory())
        .whileLocked(() -> measure(goal, request, console));
  }

  private Failures measure(Optional<Goal> goal, Request request, Console console) {
    Settings settings = request.settings();
    ModuleRun run =
        ModuleRun.prepare(request, goal, console)
            .orElseThrow(() -> new UserError("The bundle has no classes, so it has no suites."));
    FilterMatches matches =
        run.plan()
            .matches()
            .within(goal.map(each -> each.scope(settings)).orElse(GoalScope.EVERYTHING));
    if (matches.brokenSuites() == 0) {
      invocation.checkGuesses(matches.taskNames().flags());
    }
    SelectionCheck names =
        SelectionCheck.of(
            List.of(goal.flatMap(run::obstacleTo).map(matches::withObstacle).orElse(matches)),
            new SelectionCheck.Circumstances(bundle.orElseThrow().hasSiblings(), false));
    names.warnings().forEach(console::warn);
    if (!names.errors().isEmpty()) {
      return Failures.faults(names.errors());
    }
    return goal.isPresent()
        ? run.measure(goal.get(), names.missingResults(), Clock.systemUTC())
        : Failures.faults(run.list()).and(Failures.faults(names.missingResults()));
  }

  private Request request(Settings settings) {
    Bundle found =
        bundle.orElseThrow(
            () ->
                new UserError(
                    "There is no bundle here, so there are no suites to run. Make one with Maven's bundle goal, and use the jar in it."));
    if (settings.forking().jdk() instanceof Settings.Jdk.Toolchain toolchain) {
      throw toolchain.origin().error("only Maven knows toolchains. Name the JDK with --jvm.");
    }
    return new Request(
        module,
        settings,
        settings.forking().jdk() instanceof Settings.Jdk.Executable named
            ? named.java()
            : Path.of(System.getProperty("java.home"), "bin", "java"),
        found.classpath().stream().map(folder::resolve).toList(),
        found.harness().in(folder),
        new BundledCode(found),
        StepSummary.in(System.getenv()),
        Access.in(System.getenv()),
        found.installedSiblings(),
        false,
        false);
  }
}
