package reader;

import core.Device;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.Suite;

public class ReaderBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.sweep("read", ScaleAxis.of("n", "blocks", 1), point -> point, point -> Device.use());
  }
}
