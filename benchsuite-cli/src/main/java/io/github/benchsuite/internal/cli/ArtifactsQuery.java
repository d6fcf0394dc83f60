package io.github.benchsuite.internal.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.benchsuite.internal.files.Glob;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.ArtifactInfo;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.report.InfoTables;
import io.github.benchsuite.internal.report.Table;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A run's logs and recordings. */
@Command(
    mixinStandardHelpOptions = true,
    name = "artifacts",
    description = "Lists or fetches a run's logs and profiles: artifacts get SLUG RUN")
final class ArtifactsQuery {
  private static final String NONE = "The run has no artifacts.";

  private record Fetched(@JsonUnwrapped ArtifactInfo artifact, String file) {}

  @Command(mixinStandardHelpOptions = true, description = "Lists them.")
  void list(
      @Mixin ServerOptions server,
      @Parameters(index = "0", paramLabel = "SLUG") String slug,
      @Parameters(index = "1", paramLabel = "RUN") String run,
      @Mixin Output output) {
    output.list(server.queries().artifacts(slug, run).toList(), InfoTables::ofArtifacts, NONE);
  }

  @Command(
      mixinStandardHelpOptions = true,
      description = "Writes them into a folder, in which each of several parts has its own.")
  void get(
      @Mixin ServerOptions server,
      @Parameters(index = "0", paramLabel = "SLUG") String slug,
      @Parameters(index = "1", paramLabel = "RUN") String run,
      @Parameters(
              index = "2",
              arity = "0..1",
              defaultValue = "*",
              paramLabel = "NAME",
              description = "A name or a glob. Default: all.")
          String glob,
      @Option(
              names = "--out",
              defaultValue = "artifacts",
              paramLabel = "DIR",
              description = "Default: artifacts.")
          Path out,
      @Mixin Output output) {
    Queries queries = server.queries();
    List<ArtifactInfo> all = queries.artifacts(slug, run).toList();
    List<ArtifactInfo> wanted =
        all.stream()
            .filter(
                each -> Glob.matches(glob, each.name()) || Glob.matches("*/" + glob, each.name()))
            .toList();
    if (wanted.isEmpty() && !all.isEmpty()) {
      throw new UserError(
          "No artifact is named \""
              + glob
              + "\". "
              + Suggestions.offer(glob, all.stream().map(ArtifactInfo::name).toList()));
    }
    boolean severalParts = wanted.stream().map(ArtifactInfo::part).distinct().count() > 1;
    output.list(
        wanted.stream()
            .map(
                each ->
                    new Fetched(
                        each,
                        queries
                            .download(
                                slug,
                                each,
                                severalParts ? out.resolve(Address.nameFor(each.part())) : out)
                            .toString()))
            .toList(),
        files ->
            new Table(
                "file", List.of("file"), files.stream().map(each -> List.of(each.file())).toList()),
        NONE);
  }
}
