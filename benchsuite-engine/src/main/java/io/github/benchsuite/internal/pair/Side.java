package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.measure.PointMeter;
import io.github.benchsuite.internal.plan.PlannedPoint;

/** One point, on the code of one side. */
public record Side(PointMeter meter, PlannedPoint point) {}
