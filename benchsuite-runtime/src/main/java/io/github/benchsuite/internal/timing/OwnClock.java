package io.github.benchsuite.internal.timing;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A thread's clock that stands still while the thread waits for a core. Unlike CPU time, it runs on
 * through sleeps, locks and collections, which are the code's own doing.
 */
public final class OwnClock implements LongSupplier, Closeable {
  /** A reading that took longer was itself interrupted, so its two parts do not belong together. */
  private static final long UNINTERRUPTED_NANOS = 50_000;

  private static final int ATTEMPTS = 3;

  private final @Nullable RandomAccessFile schedstat;
  private final byte[] line = new byte[64];

  private OwnClock(@Nullable RandomAccessFile schedstat) {
    this.schedstat = schedstat;
  }

  /** Only Linux says how long a thread has waited. Elsewhere this is the wall clock. */
  public static OwnClock ofCurrentThread() {
    try {
      return new OwnClock(new RandomAccessFile("/proc/thread-self/schedstat", "r"));
    } catch (IOException notLinux) {
      return new OwnClock(null);
    }
  }

  @Override
  public long getAsLong() {
    for (int attempt = 1; ; attempt++) {
      long before = System.nanoTime();
      long waited = waitedNanos();
      long after = System.nanoTime();
      if (after - before < UNINTERRUPTED_NANOS || attempt == ATTEMPTS) {
        return after - waited;
      }
    }
  }

  @Override
  public void close() throws IOException {
    if (schedstat != null) {
      schedstat.close();
    }
  }

  /** The second number of the line. It is parsed in place, so that a reading allocates nothing. */
  private long waitedNanos() {
    if (schedstat == null) {
      return 0;
    }
    try {
      schedstat.seek(0);
      int length = schedstat.read(line);
      long nanos = 0;
      for (int i = 0, field = 1; i < length && field <= 2; i++) {
        if (line[i] == ' ') {
          field++;
        } else if (field == 2) {
          nanos = 10 * nanos + (line[i] - '0');
        }
      }
      return nanos;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
