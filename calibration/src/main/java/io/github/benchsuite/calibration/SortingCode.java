package io.github.benchsuite.calibration;

/** Work for a generated project, in which a slowdown is planted as more rounds. */
public final class SortingCode {
  private SortingCode() {}

  /** Returns the body of a method that takes {@code int[] values} and returns a {@code long}. */
  public static String of(int rounds) {
    return """
        long sum = 0;
        for (int round = 0; round < @ROUNDS@; round++) {
          int[] sorted = values.clone();
          java.util.Arrays.sort(sorted);
          sum += sorted[round];
        }
        return sum;
        """
        .replace("@ROUNDS@", Integer.toString(rounds));
  }
}
