package app;

import engine.Engine;
import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import java.util.function.IntSupplier;

public class AppBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.add(new Reported("cost", () -> Engine.cost()));
    // More are added here.
  }

  private record Reported(String id, IntSupplier seconds) implements Bencher {
    @Override
    public BenchResult run() {
      return BenchResult.of("work_s", seconds.getAsInt());
    }
  }
}
