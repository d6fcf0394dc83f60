package writer;

import core.Device;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

public class WriterBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("write", Device::use);
  }
}
