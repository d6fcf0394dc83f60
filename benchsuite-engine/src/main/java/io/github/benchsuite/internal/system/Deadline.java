package io.github.benchsuite.internal.system;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** The moment by which some work should be done, if there is one. */
public record Deadline(Optional<Instant> end, Clock clock) {
  public static Deadline none(Clock clock) {
    return new Deadline(Optional.empty(), clock);
  }

  public boolean isSet() {
    return end.isPresent();
  }

  /** Whether work that takes so long would end in time, if it started now. */
  public boolean allows(Duration work) {
    return end.map(moment -> clock.instant().plus(work).isBefore(moment)).orElse(true);
  }

  /** Returns as much of some time as is left. */
  public Duration cap(Duration wanted) {
    if (allows(wanted)) {
      return wanted;
    }
    return allows(Duration.ZERO)
        ? Duration.between(clock.instant(), end.orElseThrow())
        : Duration.ZERO;
  }
}
