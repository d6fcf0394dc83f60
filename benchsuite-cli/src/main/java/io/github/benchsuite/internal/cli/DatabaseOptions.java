package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.team.Team;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which database a command on the server's machine means. */
final class DatabaseOptions {
  private static final String VARIABLE = "BENCHSUITE_DB";

  /** The libraries would tell of each step, and two of them again of what becomes our own error. */
  private static final Map<String, String> LOGGING =
      Map.of(
          "defaultLogLevel",
          "warn",
          "log.org.flywaydb",
          "off",
          "log.io.javalin.Javalin",
          "off",
          "showDateTime",
          "true",
          "dateTimeFormat",
          "yyyy-MM-dd'T'HH:mm:ssXXX");

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder of an embedded SQLite database.")
  private @Nullable Path data;

  @Option(
      names = "--db",
      paramLabel = "JDBC_URL",
      description =
          "A PostgreSQL database, in place of that. Default: "
              + VARIABLE
              + ", which other users cannot see.")
  private @Nullable String url;

  /** Only a command that may start a database makes one, so that a mistyped folder is noticed. */
  Database open(boolean mayBeNew) {
    LOGGING.forEach(
        (name, value) ->
            System.getProperties().putIfAbsent("org.slf4j.simpleLogger." + name, value));
    if (url != null) {
      return Database.postgres(url.strip());
    }
    if (data != null) {
      if (!mayBeNew && !Files.exists(Database.fileIn(data))) {
        throw new UserError(data + " holds no database. Give the --data that the server has.");
      }
      return Database.sqlite(data.toAbsolutePath());
    }
    return Optional.ofNullable(System.getenv(VARIABLE))
        .filter(value -> !value.isBlank())
        .map(value -> Database.postgres(value.strip()))
        .orElseThrow(
            () -> new UserError("Say where the data is, with --data DIR or --db JDBC_URL."));
  }

  <T> T use(boolean mayBeNew, Function<Team, T> job) {
    try (Database database = open(mayBeNew)) {
      return job.apply(new Team(database, Clock.systemUTC()));
    }
  }
}
