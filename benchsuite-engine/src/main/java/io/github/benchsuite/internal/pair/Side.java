package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.fork.JitDraw;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.plan.PlannedPoint;

/** One point, on the code of one side. */
public record Side(Drivers drivers, PlannedPoint point) {
  public Driver driver() {
    return drivers.of(point);
  }

  /** Returns this side, in JVMs that have a given draw. */
  Side matched(JitDraw draw) {
    return new Side(drivers.matched(draw), point);
  }
}
