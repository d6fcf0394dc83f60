package io.github.benchsuite.internal.profile;

import java.util.Optional;

/**
 * One side's recording, and what the fork's own meters read meanwhile.
 *
 * @param nanos the time of all calls
 * @param bytes what they allocated, if that was counted
 */
record Profile(JfrFile recording, long calls, long nanos, Optional<Long> bytes) {
  /** Two recordings of the same code can differ this much in how much of it JFR saw. */
  private static final double USUAL_LOSS = 0.15;

  double nanosPerCall() {
    return (double) nanos / calls;
  }

  /** The share of its time that the samples account for. */
  double coverage() {
    return recording.time().total() / nanos;
  }

  /**
   * Shares out the time of one call. JFR takes no sample in the collector or in the JVM's own
   * routines, so where it saw much less than it could have, the rest is laid at no method's door.
   */
  Stacks time(double nanosPerCall, double possibleCoverage) {
    if (coverage() > (1 - USUAL_LOSS) * possibleCoverage) {
      return recording.time().scaledTo(nanosPerCall);
    }
    double seen = coverage() == 0 ? 0 : nanosPerCall * coverage() / possibleCoverage;
    return recording.time().scaledTo(seen).withUnseen(nanosPerCall - seen);
  }

  Stacks allocation() {
    return recording
        .allocation()
        .scaledTo(bytes.map(Long::doubleValue).orElse(recording.allocation().total()) / calls);
  }
}
