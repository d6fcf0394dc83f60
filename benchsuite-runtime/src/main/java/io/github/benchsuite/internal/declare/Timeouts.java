package io.github.benchsuite.internal.declare;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The rule for every timeout that is set in code. */
public final class Timeouts {
  /** The timeout where neither the settings nor the code give one. */
  public static final Duration DEFAULT = Duration.ofMinutes(5);

  /** As good as none. */
  public static final Duration LONGEST = Duration.ofDays(365);

  private Timeouts() {}

  /** Returns the limit, or explains why {@code owner} cannot have it. */
  public static Duration check(String owner, Duration limit) {
    if (limit.isNegative() || limit.isZero()) {
      throw new IllegalArgumentException(
          owner + " has a timeout of " + limit + ". Give it a positive one.");
    }
    return Collections.min(List.of(limit, LONGEST));
  }
}
