package release8;

import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.ScalePoint;
import io.github.benchsuite.Suite;

public class OldJavaBench implements Suite, Bencher {
  @Override
  public void register(Benchmarks b) {
    b.sweep("array", ScaleAxis.of("n", "bytes", 8), ScalePoint::asInt, n -> new byte[n])
        .exclusive();
  }

  @Override
  public String id() {
    return "own";
  }

  @Override
  public BenchResult run() {
    return BenchResult.of("cores", Runtime.getRuntime().availableProcessors());
  }
}
