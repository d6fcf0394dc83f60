package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import java.util.Optional;

/** Measures points in pairs with old code. */
public interface Pairs {

  /** Returns this side's numbers, unless the point has no counterpart that runs. */
  Optional<Measurement> measure(PlannedPoint point) throws ForkFailure;
}
