package io.github.benchsuite.samples;

import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import io.github.benchsuite.ScaleAxis;
import java.io.IOException;
import java.util.Optional;

/** A bencher that reports its point and the JVM it ran in. */
public class LoadBench implements Bencher {
  @Override
  public String id() {
    return "load";
  }

  @Override
  public Optional<ScaleAxis> scaleAxis() {
    return Optional.of(ScaleAxis.of("sf", "scale factor", 0.5, 1));
  }

  @Override
  public BenchResult run() {
    throw new IllegalStateException("A bencher with an axis runs at its points");
  }

  @Override
  public BenchResult runAt(double sf) throws IOException {
    SoundBench.note("calls", ProcessHandle.current().pid());
    return BenchResult.of("build_s", 2 * sf).with("rows_per_sec", 1e7).with("tables", 8);
  }
}
