package io.github.benchsuite.internal.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.report.BisectReport;
import io.github.benchsuite.internal.report.ComparisonReport;
import io.github.benchsuite.internal.report.ConsoleReport;
import io.github.benchsuite.internal.report.GateReport;
import io.github.benchsuite.internal.report.ProfileReport;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A run's numbers. */
@Command(
    mixinStandardHelpOptions = true,
    name = "results",
    description = "Shows the results of a run on a server: results SLUG [--run RUN]")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ResultsQuery implements Runnable {
  /**
   * The fields of a results file, so that what reads one reads this, and the other reports beside
   * them.
   */
  private record Answer(
      @JsonUnwrapped @Nullable Results own, RunInfo run, @JsonUnwrapped Reports others) {}

  @Parameters(paramLabel = "SLUG")
  private String slug;

  @Option(
      names = "--run",
      paramLabel = "RUN",
      description = "Its id or its key. Default: the newest.")
  private @Nullable String name;

  @Mixin private final ServerOptions server = new ServerOptions();
  @Mixin private final Output output = new Output();

  @Override
  public void run() {
    Queries queries = server.queries();
    RunInfo run =
        name != null
            ? queries.run(slug, name).withoutParts()
            : queries
                .runs(slug, 1)
                .findFirst()
                .orElseThrow(() -> new UserError(slug + " has no runs."));
    Reports reports = queries.reports(slug, run.id());
    String page = queries.connection().pageOf(slug, run.id()).toString();
    output.answer(
        new Answer(
            reports.results().orElse(null),
            run,
            new Reports(
                Optional.empty(),
                reports.comparison(),
                reports.scaling(),
                reports.profile(),
                reports.bisection())),
        console -> {
          RunsQuery.describe(run, console);
          reports.results().ifPresent(results -> ConsoleReport.print(results, page, console));
          reports
              .comparison()
              .ifPresent(all -> new ComparisonReport(all).print(reports.rows(), page, console));
          reports.scaling().ifPresent(gates -> new GateReport(gates).print(page, console));
          reports.profile().ifPresent(profile -> new ProfileReport(profile).print(console));
          reports.bisection().ifPresent(found -> new BisectReport(found).print(page, console));
        });
  }
}
