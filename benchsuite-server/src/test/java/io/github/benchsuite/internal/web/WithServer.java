package io.github.benchsuite.internal.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.command.ChangingModule;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.store.Backend;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.team.Team;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own, with a key of "acme". */
abstract class WithServer {
  static final String PART = "/api/v1/benchmarks/shop/parts/p1";

  @TempDir Path folder;

  List<String> location;
  Team team;
  TeamServer server;
  String key;
  Caller stranger;
  Caller acme;

  private final Deque<AutoCloseable> opened = new ArrayDeque<>();
  private volatile Duration skipped = Duration.ZERO;

  @BeforeEach
  void startTheServer() {
    location = backend().fresh(folder);
    team = teamAt(location);
    server = serve(team, TeamServer.USUAL_RATE);
    key = keyOf("acme", false);
    stranger = Caller.at(server.address());
    acme = stranger.withKey(key);
  }

  @AfterEach
  void stopAll() throws Exception {
    for (AutoCloseable each : opened) {
      each.close();
    }
  }

  Backend backend() {
    return Backend.SQLITE;
  }

  Team teamAt(List<String> options) {
    Database database = backend().open(options);
    opened.push(database);
    return new Team(database, () -> Instant.now().plus(skipped));
  }

  TeamServer serve(Team of, int rate) {
    TeamServer started = new TeamServer(of, new ListenAddress("127.0.0.1", 0, ""), rate);
    opened.push(started);
    return started;
  }

  String keyOf(String org, boolean readOnly) {
    return team.keyring().createKey(org, "", readOnly).secret();
  }

  /** Moves the server's clock on. */
  synchronized void skip(Duration time) {
    skipped = skipped.plus(time);
  }

  Map<String, String> environment() {
    return environment(server, key);
  }

  Map<String, String> environment(TeamServer at, String secret) {
    return Map.of(
        "BENCHSUITE_URL",
        at.address().toString(),
        "BENCHSUITE_API_KEY",
        secret,
        "HOME",
        folder.toString());
  }

  Queries queries() {
    return new Queries(Access.in(environment()).connect(server.address()));
  }

  /** A module whose goals upload here. Its benchmark is "catalog". */
  ChangingModule module() throws IOException {
    ChangingModule module = new ChangingModule(Files.createTempDirectory(folder, "module"));
    module.environment(environment());
    return module;
  }

  /** Stores a whole part, with two records and a log. */
  void uploadAPart() {
    assertThat(
            List.of(
                acme.send("PUT", PART, Samples.opening("r1")),
                acme.send("POST", PART + "/records?from=0", Samples.records(0, 2)),
                acme.send("PUT", PART + "/artifacts/logs/a.html", "<script>alert(1)</script>"),
                acme.send("PUT", PART + "/reports", Samples.reports("results-with-growth.json"))))
        .allSatisfy(answer -> assertThat(answer.status()).as(answer.body()).isEqualTo(200));
  }

  /** Stores a run of one day in January 2030, in which each row takes some nanoseconds. */
  void uploadARun(int day, String branch, int nanos) {
    String time = "2030-01-" + day + "T12:00:00Z";
    String where = "{\"branch\":{\"name\":\"" + branch + "\",\"main\":\"main\"},";
    acme.send(
        "PUT",
        PART + day,
        Samples.opening("day" + day)
            .replaceFirst("\\{", where)
            .replace("2030-01-31T12:00:00Z", time));
    acme.send("POST", PART + day + "/records?from=0", Samples.records(0, 2));
    String reports =
        Samples.reports("results-with-growth.json")
            .replaceAll("(\"(run_)?id\": \")[^\"]*", "$1run" + day)
            .replace("\"id\": ", "\"branch\": \"" + branch + "\", \"id\": ")
            .replaceAll("(\"generated_at\": \")[^\"]*", "$1" + time)
            .replaceAll("\"mean_time_ns\": [\\d.]+", "\"mean_time_ns\": " + nanos);
    assertThat(acme.send("PUT", PART + day + "/reports", reports).status()).isEqualTo(200);
  }

  /** All that the database holds, as text. */
  String dump(String... tables) {
    return backend()
        .direct(location)
        .withHandle(
            sql ->
                Stream.of(tables)
                    .map(
                        table ->
                            sql.select("select * from " + table + " order by 1, 2")
                                .mapToMap()
                                .list()
                                .toString())
                    .collect(joining("\n"))
                    .replaceAll("\\[B@\\w+", ""));
  }

  static <T> T eventually(Supplier<T> look, Predicate<T> wanted) throws InterruptedException {
    Instant deadline = Instant.now().plusSeconds(60);
    T seen = look.get();
    while (!wanted.test(seen) && Instant.now().isBefore(deadline)) {
      Thread.sleep(50);
      seen = look.get();
    }
    assertThat(seen).matches(wanted);
    return seen;
  }
}
