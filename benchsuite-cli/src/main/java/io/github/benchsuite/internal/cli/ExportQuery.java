package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.upload.Export;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** All of a benchmark, as files. */
@Command(
    mixinStandardHelpOptions = true,
    name = "export",
    description =
        "Writes all of a benchmark into a folder that upload takes: export SLUG --out DIR")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExportQuery implements Runnable {
  @Parameters(paramLabel = "SLUG")
  private String slug;

  @Option(names = "--out", required = true, paramLabel = "DIR")
  private Path out;

  @Mixin private final ServerOptions server = new ServerOptions();
  @Mixin private final Output output = new Output();

  @Override
  public void run() {
    Export.Count count = new Export(server.queries(), slug, out).write();
    output.answer(
        count,
        "Wrote "
            + Quantities.count(count.runs(), "run")
            + " to "
            + out
            + ", with "
            + Quantities.count(count.records(), "record")
            + " and "
            + Quantities.count(count.artifacts(), "artifact")
            + ".");
  }
}
