package procnone;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

public class PlainBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("clock", System::nanoTime);
  }
}
