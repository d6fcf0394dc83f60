package io.github.benchsuite.internal.team;

import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.store.Credential;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.store.Tables;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Issues secrets, and knows them again by their hashes. They are random, so a fast hash is safe.
 */
public record Keyring(Database database, InstantSource clock) {
  public static final Duration SESSION = Duration.ofDays(14);

  static final SecureRandom RANDOM = new SecureRandom();

  /** A new credential, with the secret that is never seen again. */
  public record Issued(Credential credential, String secret) {
    @Override
    public String toString() {
      return credential.id();
    }
  }

  /** Makes the organisation too, if it is new. */
  public Issued createKey(String typedOrg, String label, boolean readOnly) {
    String org = orgName(typedOrg);
    if (label.length() > 200 || label.chars().anyMatch(Character::isISOControl)) {
      throw Refusal.invalid("A key's name has up to 200 characters, in one line.");
    }
    return database.write(
        tables -> {
          String id = newId();
          long orgId = tables.credentials().ensureOrg(org);
          return issue(
              tables,
              new Credential(
                  id, orgId, org, Credential.Kind.KEY, id, label, readOnly, now(), false));
        });
  }

  public String startSession(Credential key) {
    return database.write(tables -> derive(tables, key, Credential.Kind.SESSION)).secret();
  }

  /** Returns what a secret stands for, or empty if it is unknown, revoked or expired. */
  public Optional<Credential> identify(String secret) {
    return database
        .read(tables -> tables.credentials().withHash(hashOf(secret), clock.instant()))
        .filter(found -> !found.revoked());
  }

  /** Keys and logins, of one organisation or of all. */
  public List<Credential> list(Optional<String> org) {
    return database.read(tables -> tables.credentials().keysAndLogins()).stream()
        .filter(each -> org.map(Keyring::orgName).orElse(each.org()).equals(each.org()))
        .toList();
  }

  /** Takes its id, or the secret itself, which is what one has after a leak. */
  public Credential revoke(String idOrSecret) {
    return database.write(
        tables -> {
          Credential found =
              tables
                  .credentials()
                  .withId(idOrSecret)
                  .or(() -> tables.credentials().withHash(hashOf(idOrSecret), clock.instant()))
                  .orElseThrow(
                      () ->
                          Refusal.absent(
                              "There is no such key or login. admin list-keys shows their ids."));
          tables.credentials().revoke(found.id(), clock.instant());
          return found;
        });
  }

  /** Letter case would make two organisations of one. */
  public static String orgName(String typed) {
    String name = typed.strip().toLowerCase(Locale.ROOT);
    if (!Address.isName(name)) {
      throw Refusal.invalid(
          "An organisation's name has up to 200 of a-z, 0-9, dots and hyphens, such as acme.");
    }
    return name;
  }

  Issued derive(Tables tables, Credential key, Credential.Kind kind) {
    return issue(
        tables,
        new Credential(
            newId(),
            key.orgId(),
            key.org(),
            kind,
            key.id(),
            key.label(),
            key.readOnly(),
            now(),
            false));
  }

  static String hashOf(String secret) {
    return DigestUtils.sha256Hex(secret);
  }

  private Issued issue(Tables tables, Credential credential) {
    String secret = Credentials.create(RANDOM);
    tables.credentials().removeExpired(now());
    tables
        .credentials()
        .add(
            credential,
            hashOf(secret),
            Optional.of(now().plus(SESSION))
                .filter(any -> credential.kind() == Credential.Kind.SESSION));
    return new Issued(credential, secret);
  }

  private Instant now() {
    return clock.instant().truncatedTo(ChronoUnit.MILLIS);
  }

  private static String newId() {
    return HexFormat.of().toHexDigits(RANDOM.nextLong());
  }
}
