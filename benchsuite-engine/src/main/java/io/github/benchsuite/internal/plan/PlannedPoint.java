package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.wire.Command;
import java.util.Optional;

/**
 * One row to be: a benchmark at one point.
 *
 * @param pointsFrom the setting that gave the points, if they are not those of the code
 */
public record PlannedPoint(
    SuiteClass suite, Declaration declaration, Optional<Point> point, Optional<Origin> pointsFrom) {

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
