package io.github.benchsuite.samples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import java.io.IOException;

/** Cannot say what it holds. */
public class BrokenBench implements Suite {
  @Override
  public void register(Benchmarks b) throws IOException {
    b.measure("first", () -> 1);
    throw new IOException("no corpus");
  }
}
