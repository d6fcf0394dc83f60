package io.github.benchsuite.internal.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** Organisations, and the hashes of what opens them. */
public record CredentialTable(Handle sql) {
  private static final String SELECT =
      """
      select c.*, o.name as org, (c.revoked_at is not null or k.revoked_at is not null) as revoked
      from credentials c
      join organisations o on o.id = c.org_id
      join credentials k on k.id = c.key_id
      """;

  /** Returns its id, whether it was there or not. */
  public long ensureOrg(String name) {
    sql.execute("insert into organisations (name) values (?) on conflict do nothing", name);
    return findOrg(name).orElseThrow();
  }

  public Optional<Long> findOrg(String name) {
    return sql.select("select id from organisations where name = ?", name)
        .mapTo(Long.class)
        .findOne();
  }

  public void add(Credential credential, String secretHash, Optional<Instant> expiry) {
    sql.createUpdate(
            """
            insert into credentials (id, org_id, kind, key_id, secret_hash, label, read_only, created_at, expires_at)
            values (:id, :orgId, :kind, :keyId, :hash, :label, :readOnly, :created, :expiry)
            """)
        .bindMethods(credential)
        .bind("hash", secretHash)
        .bind("created", credential.createdAt().toEpochMilli())
        .bind("expiry", expiry.map(Instant::toEpochMilli).orElse(null))
        .execute();
  }

  /** Finds the credential of a secret, unless it has expired. */
  public Optional<Credential> withHash(String secretHash, Instant now) {
    return sql.select(
            SELECT + "where c.secret_hash = ? and (c.expires_at is null or c.expires_at > ?)",
            secretHash,
            now.toEpochMilli())
        .map(CredentialTable::read)
        .findOne();
  }

  public Optional<Credential> withId(String id) {
    return sql.select(SELECT + "where c.id = ?", id).map(CredentialTable::read).findOne();
  }

  public List<Credential> keysAndLogins() {
    return sql.select(SELECT + "where c.kind <> 'SESSION' order by o.name, c.created_at, c.id")
        .map(CredentialTable::read)
        .list();
  }

  public void revoke(String id, Instant now) {
    sql.execute(
        "update credentials set revoked_at = ? where id = ? and revoked_at is null",
        now.toEpochMilli(),
        id);
  }

  public void removeExpired(Instant now) {
    sql.execute("delete from credentials where expires_at <= ?", now.toEpochMilli());
  }

  private static Credential read(ResultSet row, StatementContext context) throws SQLException {
    return new Credential(
        row.getString("id"),
        row.getLong("org_id"),
        row.getString("org"),
        Credential.Kind.valueOf(row.getString("kind")),
        row.getString("key_id"),
        row.getString("label"),
        row.getBoolean("read_only"),
        Instant.ofEpochMilli(row.getLong("created_at")),
        row.getBoolean("revoked"));
  }
}
