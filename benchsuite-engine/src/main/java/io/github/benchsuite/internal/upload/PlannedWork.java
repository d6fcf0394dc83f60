package io.github.benchsuite.internal.upload;

import io.github.benchsuite.internal.plan.PlannedGate;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.RowName;
import java.util.List;
import java.util.stream.Stream;

/** What one goal is about to measure. */
public record PlannedWork(List<PlannedPoint> points, List<PlannedGate> gates) {
  Stream<RowName> names() {
    return Stream.concat(
        points.stream().map(PlannedPoint::rowName), gates.stream().map(PlannedGate::name));
  }
}
