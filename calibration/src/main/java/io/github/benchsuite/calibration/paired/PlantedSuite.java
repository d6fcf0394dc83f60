package io.github.benchsuite.calibration.paired;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

/**
 * The one benchmark that the system properties {@code work}, {@code plant} and {@code percent} ask
 * for.
 */
public final class PlantedSuite implements Suite {
  static final String BENCHMARK = "planted";

  @Override
  public void register(Benchmarks b) {
    Work work = Work.valueOf(System.getProperty("work"));
    Plant plant = Plant.valueOf(System.getProperty("plant"));
    b.measure(BENCHMARK, () -> plant.into(work, Integer.getInteger("percent")), Work.Unit::run);
  }
}
