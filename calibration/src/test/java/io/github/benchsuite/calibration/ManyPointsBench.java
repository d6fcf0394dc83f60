package io.github.benchsuite.calibration;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

/** As many trivial benchmarks as the system property {@code points} says. */
public class ManyPointsBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    int points = Integer.getInteger("points", 1);
    for (int i = 0; i < points; i++) {
      b.measure("point" + i, () -> 1);
    }
  }
}
