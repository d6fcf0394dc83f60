package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The commands for the team's server. They take options of their own, and none of the settings. */
final class TeamCommands {
  private TeamCommands() {}

  static void addTo(CommandLine jar) {
    Stream.of(
            new Serve(),
            new Admin(),
            new Auth(),
            new Org(),
            new BenchmarksQuery(),
            new RunsQuery(),
            new ResultsQuery(),
            new ArtifactsQuery(),
            new ExportQuery())
        .forEach(jar::addSubcommand);
    jar.setCaseInsensitiveEnumValuesAllowed(true);
  }

  static void execute(CommandLine.ParseResult parsed) {
    List<CommandLine> words = parsed.asCommandLineList();
    CommandLine.Model.CommandSpec last = words.get(words.size() - 1).getCommandSpec();
    if (!last.subcommands().isEmpty()) {
      throw new UserError(
          last.name()
              + " needs one more word. "
              + Suggestions.offer("", last.subcommands().keySet()));
    }
    try {
      new CommandLine.RunLast().execute(parsed);
    } catch (CommandLine.ExecutionException e) {
      throw e.getCause() instanceof UserError error ? error : e;
    }
  }

  /** Reads a number as the settings do. */
  static int whole(String option, String typed, int least, int most) {
    try {
      return (int) Literals.whole(typed, least, most);
    } catch (IllegalArgumentException e) {
      throw new UserError(option + " cannot be \"" + typed + "\". " + e.getMessage());
    }
  }
}
