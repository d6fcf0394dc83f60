package io.github.benchsuite.internal.store;

import static io.github.benchsuite.internal.stack.Frames.name;

import io.github.benchsuite.internal.protocol.Identity;
import java.time.Instant;
import java.util.Locale;

/**
 * What a secret stands for.
 *
 * @param id names it in lists, and is no secret
 * @param keyId the key whose rights it has, and with which it is revoked
 */
public record Credential(
    String id,
    long orgId,
    String org,
    Kind kind,
    String keyId,
    String label,
    boolean readOnly,
    Instant createdAt,
    boolean revoked) {
  /** Where it came from. */
  public enum Kind {
    KEY,
    LOGIN,
    SESSION;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Identity identity() {
    return new Identity(org, readOnly);
  }
}
