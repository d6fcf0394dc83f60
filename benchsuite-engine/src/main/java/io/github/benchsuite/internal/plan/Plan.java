package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.discover.Discovered;
import java.util.List;

/**
 * What one module will measure.
 *
 * @param broken suites that could not register, each of which becomes a failed row
 */
public record Plan(
    List<PlannedPoint> points,
    List<Discovered.Broken> broken,
    Findings findings,
    List<String> warnings) {

  /** How many rows the run will have. */
  public int size() {
    return points.size() + broken.size();
  }
}
