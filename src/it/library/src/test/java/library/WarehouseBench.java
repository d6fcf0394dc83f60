package library;

import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import io.github.benchsuite.ScaleAxis;
import java.util.Optional;
import java.util.Random;

public class WarehouseBench implements Bencher {
  @Override
  public String id() {
    return "tpch_warehouse";
  }

  @Override
  public Optional<ScaleAxis> scaleAxis() {
    return Optional.of(ScaleAxis.of("sf", "TPC-H scale factor", 0.1, 0.5, 1.0));
  }

  @Override
  public BenchResult run() throws Exception {
    return runAt(0.5);
  }

  @Override
  public BenchResult runAt(double sf) throws Exception {
    long start = System.nanoTime();
    long rows = new Random(1).longs((long) (sf * 1e6)).sorted().toArray().length;
    double seconds = (System.nanoTime() - start) / 1e9;
    return BenchResult.of("build_s", seconds).with("ingest_rows_per_sec", rows / seconds);
  }
}
