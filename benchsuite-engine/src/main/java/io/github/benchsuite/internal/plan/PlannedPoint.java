package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.wire.Command;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One row to be: a benchmark at one point.
 *
 * @param pointsFrom the setting that gave the points, if they are not those of the code
 */
public record PlannedPoint(
    SuiteClass suite, Declaration declaration, Optional<Point> point, Optional<Origin> pointsFrom) {

  /** A benchmark at each of the points in its code. */
  public static List<PlannedPoint> allOf(SuiteClass suite, Declaration declared) {
    return declared
        .axis()
        .map(axis -> axis.points().stream().map(Optional::of))
        .orElse(Stream.of(Optional.empty()))
        .map(point -> new PlannedPoint(suite, declared, point, Optional.empty()))
        .toList();
  }

  public RowName rowName() {
    return new RowName(
        suite.simpleName(),
        declaration.name(),
        declaration.axis().map(Axis::infix).orElse(""),
        point.map(Point::label).orElse(""));
  }

  /** The command that makes a fork ready for this point. */
  public Command.Prepare prepare() {
    return new Command.Prepare(suite.className(), declaration.name(), point);
  }
}
