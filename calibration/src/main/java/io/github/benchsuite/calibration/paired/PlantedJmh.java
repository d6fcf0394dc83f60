package io.github.benchsuite.calibration.paired;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The twin of {@link PlantedSuite}, as a JMH user would write it. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class PlantedJmh {
  @Param("SPLIT")
  public String work;

  private Work.Unit unit;

  @Setup
  public void plant() {
    unit = Plant.EVEN.into(Work.valueOf(work));
  }

  @Benchmark
  public long planted() throws Exception {
    return unit.run();
  }
}
