package bound;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

public class BoundBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("wanted", System::nanoTime);
    b.measure("unwanted", () -> Integer.parseInt("The execution's own settings were not read"));
  }
}
