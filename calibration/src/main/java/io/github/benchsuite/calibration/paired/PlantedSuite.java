package io.github.benchsuite.calibration.paired;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.plan.AxisPoint;
import io.github.benchsuite.internal.plan.PlannedPoint;
import java.util.List;

/** The one benchmark that the system properties {@code work} and {@code plant} ask for. */
public final class PlantedSuite implements Suite {
  private static final String BENCHMARK = "planted";

  static PlannedPoint point(Work work, Plant plant) {
    List<String> properties = List.of("-Dwork=" + work, "-Dplant=" + plant);
    return AxisPoint.of(
        new SuiteClass(PlantedSuite.class.getName()),
        Declaration.plain(BENCHMARK, Declaration.Mode.STEADY, properties));
  }

  @Override
  public void register(Benchmarks b) {
    Work work = Work.valueOf(System.getProperty("work"));
    Plant plant = Plant.valueOf(System.getProperty("plant"));
    b.measure(BENCHMARK, () -> plant.into(work), Work.Unit::run);
  }
}
