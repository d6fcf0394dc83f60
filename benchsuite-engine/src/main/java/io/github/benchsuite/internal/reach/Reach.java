package io.github.benchsuite.internal.reach;

import io.github.benchsuite.internal.results.Measurement;
import java.util.List;
import java.util.Optional;

/** Whether a change reaches a row. */
public sealed interface Reach {
  /**
   * The row runs the same code on both sides.
   *
   * @param brief its short measurement, unless it has yet to run
   */
  record Untouched(Optional<Measurement> brief) implements Reach {}

  /**
   * The row must be paired.
   *
   * @param used the changed methods, classes and resources that it was seen to use
   * @param doubt the sentence that says why, if it used none and could not be cleared
   */
  record Reached(List<String> used, Optional<String> doubt) implements Reach {
    static Reached inDoubt(String because) {
      return new Reached(
          List.of(), Optional.of("It is paired although it may be untouched, because " + because));
    }
  }

  /** The row must be paired without being watched, as for its kind or for want of time. */
  record Unwatched() implements Reach {}
}
