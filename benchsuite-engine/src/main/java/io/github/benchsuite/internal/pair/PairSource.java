package io.github.benchsuite.internal.pair;

import java.time.Duration;
import java.util.List;

/** Where a trial gets its pairs: from JVMs or, to study the rule, from numbers. */
public interface PairSource {
  /** The matched pairs of a point that gets none. */
  PairSource NONE =
      new PairSource() {
        @Override
        public List<Pair> more() {
          return List.of();
        }

        @Override
        public Duration elapsed() {
          return Duration.ZERO;
        }
      };

  /**
   * Measures another pair, and returns all that count. It returns none if its method turns out not
   * to suit the point. Free pairs then start afresh with another, and matched pairs end.
   */
  List<Pair> more() throws SideFailure;

  /** The time that they have taken. */
  Duration elapsed();

  /** What a reader should know of how the pairs were measured. */
  default List<String> notes() {
    return List.of();
  }
}
