package io.github.benchsuite.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.team.Team;
import io.github.benchsuite.internal.web.ListenAddress;
import io.github.benchsuite.internal.web.TeamServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** The names that users of a release have in their files and scripts must go on working. */
class ReleasedManualTest {
  static List<String> settings() throws IOException {
    return released("settings.txt");
  }

  static List<String> commands() throws IOException {
    return released("commands.txt");
  }

  @ParameterizedTest
  @MethodSource("settings")
  void aSettingKeepsEachOfItsSpellings(String name) {
    String inFile = name.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);

    assertThat(Setting.named(name)).isPresent().isEqualTo(Setting.named(inFile));
    assertUnderstood(List.of("run", "--" + inFile.replace('_', '-') + "=1"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandKeepsItsFlags(String line) {
    assertUnderstood(List.of(line.split(" ", -1)));
  }

  @ParameterizedTest
  @CsvSource({"--skip, exclude", "--benchmark, reportSlug", "--name, reportName"})
  void aFlagOfTheJarsOwnKeepsItsMeaning(String flag, String setting) {
    Grammar grammar = new Grammar();

    grammar.parserFor(List.of("run", flag, "on")).parseArgs("run", flag, "on");

    assertThat(grammar.options).extracting(Grammar.Pair::name).containsExactly(setting);
  }

  @Test
  void theServerKeepsItsRoutes(@TempDir Path folder) throws IOException {
    try (Database database = Database.sqlite(folder);
        TeamServer server =
            new TeamServer(
                new Team(database, InstantSource.system()),
                new ListenAddress("127.0.0.1", 0, ""),
                TeamServer.USUAL_RATE)) {
      assertThat(server.routes())
          .map(route -> route.method().name() + " " + route.path())
          .containsAll(released("routes.txt"));
    }
  }

  /** Parses a command line without running it. */
  private static void assertUnderstood(List<String> line) {
    Grammar grammar = new Grammar();
    CommandLine.ParseResult parsed = grammar.parserFor(line).parseArgs(line.toArray(String[]::new));

    // A command takes any unknown option for a task's flag, so parsing alone proves nothing of it.
    Grammar.commandNamed(line.get(0))
        .ifPresent(
            command -> {
              List<String> words = parsed.subcommand().matchedPositionalValue(0, List.of());
              assertThat(Invocation.of(command, grammar.options, words).guesses()).isEmpty();
            });
  }

  private static List<String> released(String file) throws IOException {
    return IOUtils.resourceToString("/released/" + file, UTF_8)
        .lines()
        .filter(line -> !line.startsWith("#"))
        .toList();
  }
}
