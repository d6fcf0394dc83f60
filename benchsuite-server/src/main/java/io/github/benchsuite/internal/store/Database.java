package io.github.benchsuite.internal.store;

import com.zaxxer.hikari.HikariDataSource;
import io.github.benchsuite.internal.files.OwnerOnly;
import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.Driver;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A database whose schema is up to date. What a write has returned from is on the disk. */
public final class Database implements AutoCloseable {
  private static final int CONNECTIONS = 10;
  private static final int PATIENCE_MILLIS = 20_000;

  /** It warns of a malformed URL by quoting it. Unless it is held, it forgets its level. */
  private static final Logger DRIVERS_LOG = Logger.getLogger(Driver.class.getName());

  private final List<HikariDataSource> pools;
  private final Jdbi readers;
  private final Jdbi writers;

  private Database(HikariDataSource forReading, HikariDataSource forWriting) {
    this.pools = List.of(forReading, forWriting);
    this.readers = Jdbi.create(forReading);
    this.writers = Jdbi.create(forWriting);
  }

  /** The file that SQLite keeps in a folder. */
  public static Path fileIn(Path folder) {
    return folder.resolve("benchsuite.db");
  }

  public static Database sqlite(Path folder) {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    config.setBusyTimeout(PATIENCE_MILLIS);
    config.enforceForeignKeys(true);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + fileIn(folder).toUri());
    try {
      Files.createDirectories(folder, OwnerOnly.folder());
      // Flyway has no lock for SQLite, and admin may well run while the server starts.
      try (FileChannel lock =
          FileChannel.open(
              folder.resolve("migration.lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        lock.lock();
        Schema.SQLITE.migrate(source);
      }
    } catch (IOException e) {
      throw new UserError("keep the data in " + folder, e);
    } catch (UserError notOpened) {
      // The driver unpacks its library in the temporary folder, and names no cause if it cannot.
      TempFolder.named("probe").close();
      throw notOpened;
    }
    // SQLite takes one writer at a time, and a pool's queue is fairer than its polling.
    return new Database(pool(source, CONNECTIONS), pool(source, 1));
  }

  /** The URL may hold a password, so no message quotes it. */
  public static Database postgres(String url) {
    DRIVERS_LOG.setLevel(Level.OFF);
    if (!url.startsWith("jdbc:postgresql:")
        || url.matches("[^?]*@.*")
        || Driver.parseURL(url, null) == null) {
      throw new UserError(
          "The database's URL is not one for PostgreSQL. Write it like jdbc:postgresql://HOST/DATABASE?user=NAME&password=SECRET.");
    }
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setUrl(url);
    source.setReWriteBatchedInserts(true);
    Schema.POSTGRES.migrate(source);
    HikariDataSource pool = pool(source, CONNECTIONS);
    return new Database(pool, pool);
  }

  public <T> T read(Function<Tables, T> query) {
    return readers.withHandle(handle -> query.apply(new Tables(handle)));
  }

  /** In one transaction, which an exception undoes. */
  public <T> T write(Function<Tables, T> change) {
    return writers.inTransaction(handle -> change.apply(new Tables(handle)));
  }

  /** Makes a change that has no result, in one transaction. */
  public void change(Consumer<Tables> change) {
    writers.useTransaction(handle -> change.accept(new Tables(handle)));
  }

  /** Throws if the database does not answer. */
  public void ping() {
    readers.useHandle(handle -> handle.createQuery("select 1").mapTo(int.class).one());
  }

  @Override
  public void close() {
    pools.forEach(HikariDataSource::close);
  }

  private static HikariDataSource pool(DataSource source, int size) {
    HikariDataSource pool = new HikariDataSource();
    pool.setDataSource(source);
    pool.setMaximumPoolSize(size);
    pool.setMinimumIdle(1);
    pool.setConnectionTimeout(PATIENCE_MILLIS);
    return pool;
  }
}
