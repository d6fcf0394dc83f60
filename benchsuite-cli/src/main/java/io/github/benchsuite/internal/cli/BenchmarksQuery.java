package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.report.InfoTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Which benchmarks a server has. */
@Command(
    mixinStandardHelpOptions = true,
    name = "benchmarks",
    description = "Lists the benchmarks on a server: benchmarks list")
final class BenchmarksQuery {
  @Command(mixinStandardHelpOptions = true, description = "Lists them by their slugs.")
  void list(@Mixin ServerOptions server, @Mixin Output output) {
    output.list(
        server.queries().benchmarks("").toList(),
        InfoTables::ofBenchmarks,
        "Nothing has been uploaded yet.");
  }
}
