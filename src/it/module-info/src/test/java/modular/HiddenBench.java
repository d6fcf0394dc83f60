package modular;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

class HiddenBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("twice", () -> 21, Hidden::twice);
  }
}
