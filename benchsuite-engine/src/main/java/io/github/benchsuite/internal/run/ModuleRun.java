package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.discover.Discovery;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.measure.Budget;
import io.github.benchsuite.internal.measure.Measurer;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.plan.Planner;
import io.github.benchsuite.internal.report.ConsoleReport;
import io.github.benchsuite.internal.report.History;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.PlanReport;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Effort;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.wire.Reply;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** A module whose suites are known, ready to be listed or measured. */
public final class ModuleRun {
  private static final DateTimeFormatter ID_TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd'T'HHmmss.SSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final Request request;
  private final Launcher launcher;
  private final Reply.Described jvm;
  private final Plan plan;
  private final Console console;

  private ModuleRun(
      Request request, Launcher launcher, Reply.Described jvm, Plan plan, Console console) {
    this.request = request;
    this.launcher = launcher;
    this.jvm = jvm;
    this.plan = plan;
    this.console = console;
  }

  /** Discovers and plans. It is empty if the module has no compiled test classes. */
  public static Optional<ModuleRun> prepare(Request request, Console console) {
    Settings settings = request.settings();
    Path logs = new OutputFolder(settings.outputDirectory()).logs();
    Launcher launcher =
        new Launcher(
            request.java(), request.classpath(), request.module(), settings.forking(), logs);
    Duration timeout = settings.sampling().timeout().orElse(Budget.DEFAULT_TIMEOUT);
    return Discovery.of(
            request.module().testClasses(), settings.selection().includes(), launcher, timeout)
        .map(
            discovered -> {
              Plan plan = Planner.plan(discovered, settings.selection());
              plan.warnings().forEach(console::warn);
              return new ModuleRun(request, launcher, discovered.jvm(), plan, console);
            });
  }

  public Plan plan() {
    return plan;
  }

  /** Prints the plan, and returns a sentence for each suite that could not register. */
  public List<String> list() {
    PlanReport.print(plan, request.settings(), launcher.secrets(), console);
    return plan.broken().stream()
        .map(suite -> suite.type().simpleName() + " " + suite.failure().cause())
        .toList();
  }

  /** Measures, writes and prints the reports, and returns what should fail the build. */
  public List<String> measure(Clock clock) {
    Settings settings = request.settings();
    OutputFolder output = new OutputFolder(settings.outputDirectory());
    output.create();
    Measurer measurer = new Measurer(launcher, jvm, settings.sampling(), console, clock);
    Run run = describeRun(measurer.heapFlags(), clock.instant());
    console.info(
        "Measuring "
            + Quantities.count(plan.points().size(), "point")
            + " at "
            + run.effort()
            + " effort, on JDK "
            + jvm.javaVersion());
    List<Row> rows = measurer.measure(plan, run.id(), request.warnings());

    Results results = Results.of(clock.instant(), run, rows);
    output.write(results);
    String shownFile = request.module().show(output.json());
    ConsoleReport.print(results, shownFile, console);
    if (run.effort() != Effort.SMOKE) {
      History.add(request.module().directory(), results);
    }
    return failures(results, shownFile);
  }

  private Run describeRun(List<String> heapFlags, Instant start) {
    Optional<GitState> git = GitState.of(request.module().directory());
    List<String> jvmArgs =
        Stream.concat(heapFlags.stream(), JvmFlags.usersOwn(jvm).stream()).toList();
    return new Run(
        ID_TIME.format(start) + "-" + UUID.randomUUID().toString().substring(0, 8),
        git.map(GitState::commit).orElse(null),
        git.map(GitState::dirty).orElse(null),
        request.settings().sampling().effort(),
        Machine.describe(jvm, launcher.secrets().redact(jvmArgs)));
  }

  private static List<String> failures(Results results, String shownFile) {
    List<Row> failed = results.failures();
    if (failed.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        failed.size()
            + " of "
            + Quantities.count(results.resultCount(), "row")
            + " failed. All rows are in "
            + shownFile
            + ".");
    failed.stream().limit(10).forEach(row -> lines.add(row.benchmarkId() + " " + row.error()));
    return lines;
  }
}
