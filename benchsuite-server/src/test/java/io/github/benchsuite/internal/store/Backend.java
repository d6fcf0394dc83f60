package io.github.benchsuite.internal.store;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/** The databases that every test of the server runs on. */
public enum Backend {
  SQLITE,
  POSTGRES;

  private static final String VARIABLE = "BENCHSUITE_TEST_POSTGRES";

  /** The options for a new, empty one. Without PostgreSQL, the test is skipped. */
  public List<String> fresh(Path folder) {
    String name = "test_" + UUID.randomUUID().toString().replace("-", "");
    if (this == SQLITE) {
      return List.of("--data", folder.resolve("odd ?#% " + name).toString());
    }
    String url = System.getenv(VARIABLE);
    assumeTrue(url != null, VARIABLE + " names no PostgreSQL database");
    Jdbi.create(url).useHandle(sql -> sql.execute("create schema " + name));
    return List.of("--db", url + (url.contains("?") ? "&" : "?") + "currentSchema=" + name);
  }

  public Database open(List<String> options) {
    return this == SQLITE
        ? Database.sqlite(Path.of(options.get(1)))
        : Database.postgres(options.get(1));
  }

  /** A way in that passes the server by. */
  public Jdbi direct(List<String> options) {
    return Jdbi.create(
        this == SQLITE
            ? "jdbc:sqlite:" + Database.fileIn(Path.of(options.get(1))).toUri()
            : options.get(1));
  }
}
