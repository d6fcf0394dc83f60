package io.github.benchsuite.internal.explore;

import io.github.benchsuite.internal.gate.AxisReading;
import java.util.Optional;

/**
 * A shape whose work is over the ceiling from one size to four times that.
 *
 * @param thrown the class of what the function rejects the input with
 */
record Breach(int n, AxisReading.Amounts units, Ending ending, Optional<String> thrown) {
  /** How the two calls ended. */
  enum Ending {
    BOTH_ENDED,
    /** The larger input was stopped, so the ratio is a lower bound. */
    STOPPED,
    /** Even the smallest was stopped. The base is then the work of an example. */
    STOPPED_AT_ONCE
  }
}
