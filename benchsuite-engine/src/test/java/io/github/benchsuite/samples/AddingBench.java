package io.github.benchsuite.samples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

/** Adds a bencher whose class would also be found by itself. */
public class AddingBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.add(new LoadBench());
  }
}
