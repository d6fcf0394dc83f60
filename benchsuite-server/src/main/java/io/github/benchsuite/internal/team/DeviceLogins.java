package io.github.benchsuite.internal.team;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.protocol.DeviceFlow;
import io.github.benchsuite.internal.store.Credential;
import io.github.benchsuite.internal.store.DeviceTable;
import io.github.benchsuite.internal.store.Tables;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.commons.lang3.RandomStringUtils;

/**
 * The server's side of RFC 8628. All state is in the database, so each step may reach another
 * server.
 */
public record DeviceLogins(Keyring keyring) {
  private static final Duration LIFETIME = Duration.ofMinutes(10);

  /** They make no words, and none looks like another. */
  private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

  private static final int LENGTH = 8;

  /** Takes the address of the page on which a code is approved. */
  public DeviceFlow.Started start(String page) {
    String deviceCode = UUID.randomUUID().toString();
    String letters = RandomStringUtils.secure().next(LENGTH, LETTERS);
    Instant now = keyring.clock().instant();
    keyring
        .database()
        .change(
            tables -> {
              // One that has only just expired stays, so that its client learns why.
              tables.devices().removeExpiredBy(now.minus(LIFETIME));
              tables
                  .devices()
                  .add(
                      Keyring.hashOf(deviceCode),
                      letters,
                      now.plus(LIFETIME),
                      DeviceFlow.INTERVAL_SECONDS);
            });
    String userCode = letters.substring(0, LENGTH / 2) + "-" + letters.substring(LENGTH / 2);
    return new DeviceFlow.Started(
        deviceCode,
        userCode,
        page,
        page + "?user_code=" + userCode,
        LIFETIME.toSeconds(),
        DeviceFlow.INTERVAL_SECONDS);
  }

  /** Returns whether a login was waiting with this code, however it was typed. */
  public boolean decide(String typedCode, Credential user, boolean approved) {
    String letters = typedCode.toUpperCase(Locale.ROOT).replaceAll("[^A-Z]", "");
    return keyring
        .database()
        .write(
            tables ->
                tables
                    .devices()
                    .decide(
                        letters,
                        Optional.of(user.keyId()).filter(any -> approved),
                        keyring.clock().instant()));
  }

  /** Gives the token once, and refuses in the RFC's words until then. */
  public DeviceFlow.Granted poll(String deviceCode) {
    // A refusal is thrown afterwards, since it must not undo the note of this poll.
    Supplier<DeviceFlow.Granted> answer =
        keyring.database().write(tables -> answerTo(Keyring.hashOf(deviceCode), tables));
    return answer.get();
  }

  private Supplier<DeviceFlow.Granted> answerTo(String hash, Tables tables) {
    Instant now = keyring.clock().instant();
    DeviceTable.Waiting login = tables.devices().lock(hash).orElse(null);
    if (login == null) {
      return refuse("invalid_grant", "No login is waiting with this device code. Start again.");
    }
    if (!now.isBefore(login.expiresAt())) {
      return refuse(
          "expired_token",
          "Nobody approved the code within " + Quantities.duration(LIFETIME) + ". Start again.");
    }
    if (login.denied() || login.approvedBy().isPresent()) {
      tables.devices().remove(hash);
      Optional<DeviceFlow.Granted> granted =
          login
              .approvedBy()
              .flatMap(tables.credentials()::withId)
              .filter(key -> !key.revoked())
              .map(
                  key ->
                      new DeviceFlow.Granted(
                          keyring.derive(tables, key, Credential.Kind.LOGIN).secret(), "Bearer"));
      return granted.isPresent() ? granted::get : refuse("access_denied", "The login was denied.");
    }
    // A second is allowed for the network, which may hold one poll up and not the next.
    boolean hasty = now.isBefore(login.polledAt().plusSeconds(login.intervalSeconds() - 1L));
    tables
        .devices()
        .notePoll(hash, now, login.intervalSeconds() + (hasty ? DeviceFlow.INTERVAL_SECONDS : 0));
    return hasty
        ? refuse(DeviceFlow.SLOW_DOWN, "Wait longer between polls.")
        : refuse(DeviceFlow.PENDING, "Nobody has approved the code yet.");
  }

  private static Supplier<DeviceFlow.Granted> refuse(String code, String message) {
    return () -> {
      throw new Refusal(400, code, message);
    };
  }
}
