package io.github.benchsuite.internal.store;

import java.time.Instant;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * A row of the runs.
 *
 * @param digest as JSON, once a part has been merged
 */
public record StoredRun(
    long id,
    String name,
    Instant startedAt,
    int finishedParts,
    int mergedParts,
    Optional<String> digest) {
  /** A place in the order of runs. */
  public record Cursor(long startedAtMillis, String name) {
    /** Ahead of the newest. */
    public static final Cursor START = new Cursor(Long.MAX_VALUE, "");

    /** Throws {@link NumberFormatException} for what {@link #toString} did not write. */
    public static Cursor parse(String text) {
      return new Cursor(
          Long.parseLong(StringUtils.substringBefore(text, '_')),
          StringUtils.substringAfter(text, '_'));
    }

    @Override
    public String toString() {
      return startedAtMillis + "_" + name;
    }
  }

  public Cursor cursor() {
    return new Cursor(startedAt.toEpochMilli(), name);
  }

  public StoredRun withFinished(int parts) {
    return new StoredRun(id, name, startedAt, parts, mergedParts, digest);
  }

  /** Whether a part has finished since it was merged. */
  public boolean isStale() {
    return mergedParts < finishedParts;
  }
}
