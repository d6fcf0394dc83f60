package pausing;

import org.openjdk.jmh.annotations.Benchmark;

public class Pauses {
  @Benchmark
  public void one() throws InterruptedException {
    Pause.take();
  }
}
