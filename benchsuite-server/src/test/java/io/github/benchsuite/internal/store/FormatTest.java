package io.github.benchsuite.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.command.ChangingModule;
import io.github.benchsuite.internal.files.FileGlob;
import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.team.Keyring;
import io.github.benchsuite.internal.team.Team;
import io.github.benchsuite.internal.team.Trends;
import io.github.benchsuite.internal.upload.Export;
import io.github.benchsuite.internal.web.ListenAddress;
import io.github.benchsuite.internal.web.TeamServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * What a release stored or exported opens whole. The files under {@code formats} are never edited.
 */
@ParameterizedClass
@EnumSource(Backend.class)
class FormatTest {
  private static final Path FIXTURES = Path.of("src/test/resources/formats/1").toAbsolutePath();
  private static final String KEY = "bsk_" + "0".repeat(64);

  /** Each after those that it refers to. */
  private static final List<String> TABLES =
      List.of(
          "organisations",
          "credentials",
          "device_logins",
          "benchmarks",
          "runs",
          "merges",
          "parts",
          "reports",
          "records",
          "artifacts");

  @Parameter Backend backend;
  @TempDir Path folder;

  @Test
  void aDatabaseOfSchema1OpensWhole() throws IOException {
    List<String> location = restoreTheFixture("1");

    try (Database database = backend.open(location);
        TeamServer server =
            new TeamServer(
                new Team(database, Clock.systemUTC()),
                new ListenAddress("127.0.0.1", 0, ""),
                TeamServer.USUAL_RATE)) {
      Queries queries =
          new Queries(Access.in(Map.of(Credentials.KEY_VARIABLE, KEY)).connect(server.address()));

      assertExportsTheFixture(queries);
      assertThat(queries.runs("lookups", 9))
          .extracting(RunInfo::name, RunInfo::status, RunInfo::outcome)
          .containsExactly(
              tuple("died", RunInfo.Status.FAILED, "1 failed part"),
              tuple("build 1", RunInfo.Status.COMPLETE, "1 row measured, none compared"));
      assertThat(queries.history("lookups", 9)).singleElement().returns(1, Results::resultCount);
      assertThat(trendsIn(database, "lookups").timelines()).isNotEmpty();
    }
  }

  @Test
  void aDatabaseOfSchema2KeepsItsBranchesApart() throws IOException {
    try (Database database = backend.open(restoreTheFixture("2"))) {
      Trends trends = trendsIn(database, "shop");

      assertThat(trends.branches()).containsExactly("fix");
      assertThat(trends.storedRuns().values()).containsExactly("on-main");
    }
  }

  @Test
  void anExportOfFormat1UploadsWhole() throws IOException {
    try (Database database = backend.open(backend.fresh(folder));
        TeamServer server =
            new TeamServer(
                new Team(database, Clock.systemUTC()),
                new ListenAddress("127.0.0.1", 0, ""),
                TeamServer.USUAL_RATE)) {
      String key = new Keyring(database, Clock.systemUTC()).createKey("acme", "", false).secret();
      Map<String, String> variables =
          Map.of(Access.URL_VARIABLE, server.address().toString(), Credentials.KEY_VARIABLE, key);
      ChangingModule module = new ChangingModule(folder);
      module.environment(variables);

      module.command("upload", "inputs=" + FIXTURES.resolve("export"));

      assertExportsTheFixture(new Queries(Access.in(variables).connect(server.address())));
    }
  }

  @Test
  void aDatabaseOfALaterReleaseIsRefused() {
    List<String> location = backend.fresh(folder);
    backend.open(location).close();
    backend
        .direct(location)
        .useHandle(
            sql ->
                sql.execute(
                    "insert into flyway_schema_history (installed_rank, version, description, type, script, installed_by, execution_time, success) values (999, '999', '', 'SQL', '', '', 0, true)"));

    assertThatThrownBy(() -> backend.open(location))
        .hasMessageStartingWith("A newer benchsuite has upgraded this database.");
  }

  private static Trends trendsIn(Database database, String slug) {
    Team team = new Team(database, Clock.systemUTC());
    return team.catalog(team.keyring().identify(KEY).orElseThrow())
        .trends(slug, Optional.empty(), 9);
  }

  private void assertExportsTheFixture(Queries server) throws IOException {
    server
        .benchmarks("")
        .forEach(benchmark -> new Export(server, benchmark.slug(), folder.resolve("out")).write());
    Path expected = FIXTURES.resolve("export");
    assertThat(FileGlob.below(expected, any -> true))
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(folder.resolve("out").resolve(expected.relativize(file)))
                    .hasSameBinaryContentAs(file));
  }

  /** PostgreSQL gets the same rows, in the schema that the migrations up to it make there. */
  private List<String> restoreTheFixture(String schema) throws IOException {
    List<String> file = Backend.SQLITE.fresh(folder);
    Files.copy(
        Database.fileIn(FIXTURES.resolveSibling(schema)),
        Database.fileIn(Files.createDirectory(Path.of(file.get(1)))));
    if (backend == Backend.SQLITE) {
      return file;
    }
    List<String> location = backend.fresh(folder);
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setUrl(location.get(1));
    Schema.POSTGRES.on(source).target(schema).load().migrate();
    try (Handle from = Backend.SQLITE.direct(file).open();
        Handle to = backend.direct(location).open()) {
      for (String table : TABLES) {
        for (Map<String, Object> row :
            from.select("select * from " + table + " order by rowid").mapToMap().list()) {
          row.values().removeIf(Objects::isNull);
          row.replaceAll(
              (column, value) ->
                  column.matches("read_only|denied|finished") ? value.equals(1) : value);
          to.execute(
              "insert into "
                  + table
                  + " ("
                  + String.join(",", row.keySet())
                  + ") values ("
                  + ",?".repeat(row.size()).substring(1)
                  + ")",
              row.values().toArray());
        }
      }
    }
    return location;
  }
}
