package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.team.Retention;
import io.github.benchsuite.internal.team.Team;
import io.github.benchsuite.internal.web.ListenAddress;
import io.github.benchsuite.internal.web.TeamServer;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the server until the process is ended. */
@Command(
    mixinStandardHelpOptions = true,
    name = "serve",
    description = "Runs the team's server: serve --port 8080 --data DIR")
final class Serve implements Callable<Integer> {
  @Mixin private final DatabaseOptions database = new DatabaseOptions();

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "0 takes any that is free. Default: 8080.")
  private String port = "8080";

  @Option(
      names = {"--bind", "--host"},
      paramLabel = "ADDRESS",
      description = "Where it listens, such as 0.0.0.0. Default: 127.0.0.1.")
  private String bind = "127.0.0.1";

  @Option(
      names = "--path",
      paramLabel = "PATH",
      description = "Serves everything under a path, such as /bench. Default: none.")
  private String path = "";

  @Option(
      names = "--rate",
      paramLabel = "N",
      description = "Requests a minute for each key. Default: " + TeamServer.USUAL_RATE + ".")
  private String rate = Integer.toString(TeamServer.USUAL_RATE);

  @Option(
      names = "--keep-branch-runs",
      paramLabel = "DAYS",
      description =
          "Removes older runs of all branches but the main one. Default: none are removed.")
  private Optional<String> branchDays = Optional.empty();

  @Option(
      names = "--keep-records",
      paramLabel = "DAYS",
      description =
          "Removes older task records, and keeps their reports. Default: none are removed.")
  private Optional<String> recordDays = Optional.empty();

  @Override
  public Integer call() throws InterruptedException {
    ListenAddress listenAt =
        new ListenAddress(bind, TeamCommands.whole("--port", port, 0, 0xFFFF), subPath());
    int perMinute = TeamCommands.whole("--rate", rate, 1, 1_000_000_000);
    Retention retention =
        new Retention(days("--keep-branch-runs", branchDays), days("--keep-records", recordDays));
    Database open = database.open(true);
    Team team = new Team(open, Clock.systemUTC());
    TeamServer server = new TeamServer(team, listenAt, perMinute);
    server.repeat("remove old data", Duration.ofHours(1), () -> team.expire(retention));
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  server.close();
                  open.close();
                }));
    System.out.println("Listening on " + server.address());
    Thread.currentThread().join();
    return 0;
  }

  private String subPath() {
    String clean = ("/" + path.strip()).replaceFirst("^/+", "/").replaceFirst("/+$", "");
    if (!Address.isSubPath(clean)) {
      throw new UserError(
          "--path cannot be \"" + path + "\". Write it like /bench or /tools/bench, with no host.");
    }
    return clean;
  }

  private static Optional<Duration> days(String option, Optional<String> typed) {
    return typed.map(text -> Duration.ofDays(TeamCommands.whole(option, text, 1, 100_000)));
  }
}
