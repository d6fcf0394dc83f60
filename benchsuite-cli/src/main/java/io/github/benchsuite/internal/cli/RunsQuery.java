package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.report.ConsoleReport;
import io.github.benchsuite.internal.report.InfoTables;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which runs a benchmark has, and how each stands. */
@Command(
    mixinStandardHelpOptions = true,
    name = "runs",
    description = "Lists a benchmark's runs, or shows one: runs show SLUG RUN")
final class RunsQuery {
  @Command(mixinStandardHelpOptions = true, description = "Lists them, the newest first.")
  void list(
      @Mixin ServerOptions server,
      @Parameters(paramLabel = "SLUG") String slug,
      @Option(names = "--limit", paramLabel = "N", description = "Only so many. Default: all.")
          Optional<String> limit,
      @Mixin Output output) {
    long most =
        limit
            .map(typed -> TeamCommands.whole("--limit", typed, 1, Integer.MAX_VALUE))
            .orElse(Integer.MAX_VALUE);
    output.list(
        server.queries().runs(slug, most).toList(), InfoTables::ofRuns, slug + " has no runs.");
  }

  @Command(
      mixinStandardHelpOptions = true,
      description = "Shows its parts, and those that are missing.")
  void show(
      @Mixin ServerOptions server,
      @Parameters(index = "0", paramLabel = "SLUG") String slug,
      @Parameters(index = "1", paramLabel = "RUN", description = "Its id or its key.") String name,
      @Mixin Output output) {
    Queries queries = server.queries();
    RunInfo run = queries.run(slug, name);
    output.answer(
        run,
        console -> {
          describe(run, console);
          console.info(queries.connection().pageOf(slug, run.id()).toString());
          ConsoleReport.print(InfoTables.ofParts(run.allParts()), console);
        });
  }

  static void describe(RunInfo run, Console console) {
    console.info(
        "Run "
            + run.name()
            + " of "
            + run.benchmark()
            + " is "
            + (run.status() == RunInfo.Status.FAILED ? "marked as " : "")
            + run.status()
            + ": "
            + run.outcome()
            + ".");
    console.info(InfoTables.origin(run));
    run.notes().forEach(console::info);
    run.shortcomings().forEach(console::warn);
  }
}
