package io.github.benchsuite.internal.store;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The logins that wait for approval. */
public record DeviceTable(Handle sql) {
  /** One of them. */
  public record Waiting(
      Instant expiresAt,
      Instant polledAt,
      int intervalSeconds,
      Optional<String> approvedBy,
      boolean denied) {}

  public void add(String deviceHash, String userCode, Instant expiry, int intervalSeconds) {
    sql.execute(
        """
        insert into device_logins (device_hash, user_code, expires_at, polled_at, interval_seconds, denied)
        values (?, ?, ?, 0, ?, false)
        """,
        deviceHash,
        userCode,
        expiry.toEpochMilli(),
        intervalSeconds);
  }

  /** Holds it until the transaction ends, so that only one poll gets its token. */
  public Optional<Waiting> lock(String deviceHash) {
    sql.execute("update device_logins set denied = denied where device_hash = ?", deviceHash);
    return sql.select("select * from device_logins where device_hash = ?", deviceHash)
        .map(
            (row, context) ->
                new Waiting(
                    Instant.ofEpochMilli(row.getLong("expires_at")),
                    Instant.ofEpochMilli(row.getLong("polled_at")),
                    row.getInt("interval_seconds"),
                    Optional.ofNullable(row.getString("approved_by")),
                    row.getBoolean("denied")))
        .findOne();
  }

  public void notePoll(String deviceHash, Instant now, int intervalSeconds) {
    sql.execute(
        "update device_logins set polled_at = ?, interval_seconds = ? where device_hash = ?",
        now.toEpochMilli(),
        intervalSeconds,
        deviceHash);
  }

  /** Approves with a key, or denies without one. Returns whether such a code was still open. */
  public boolean decide(String userCode, Optional<String> keyId, Instant now) {
    return sql.createUpdate(
                """
                update device_logins set approved_by = :key, denied = :denied
                where user_code = :code and expires_at > :now and approved_by is null and not denied
                """)
            .bind("key", keyId.orElse(null))
            .bind("denied", keyId.isEmpty())
            .bind("code", userCode)
            .bind("now", now.toEpochMilli())
            .execute()
        > 0;
  }

  public void remove(String deviceHash) {
    sql.execute("delete from device_logins where device_hash = ?", deviceHash);
  }

  public void removeExpiredBy(Instant time) {
    sql.execute("delete from device_logins where expires_at <= ?", time.toEpochMilli());
  }
}
