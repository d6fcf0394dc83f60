package io.github.benchsuite.internal.declare;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.ScalePoint;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An axis with its points. Building one checks it, whether the points came from code or not. */
public record Axis(
    String name, String unit, List<Point> points, boolean labelled, boolean logScale) {

  public Axis {
    Names.check("axis", name);
    requireNonNull(unit, "unit");
    points = List.copyOf(points);
    if (points.isEmpty()) {
      throw refusal(name, "needs at least one point");
    }
    if (labelled && logScale) {
      throw refusal(name, "has labels, so it cannot be logarithmic");
    }
    Set<String> labels = new HashSet<>();
    for (Point point : points) {
      if (!labels.add(point.label())) {
        throw refusal(name, "has the point " + point + " twice. Remove one");
      }
      if (logScale && point.value() <= 0) {
        throw refusal(
            name, "is logarithmic, so its points must be above 0, and " + point + " is not");
      }
    }
  }

  /** Reads the public form of an axis. */
  public static Axis of(ScaleAxis axis) {
    List<Point> points = new ArrayList<>();
    for (ScalePoint point : axis.points()) {
      points.add(new Point(point.value(), point.label()));
    }
    return new Axis(axis.name(), axis.unit(), points, axis.isLabelled(), axis.isLogScale());
  }

  /** Returns this axis with other points. */
  public Axis withPoints(List<Point> others) {
    return new Axis(name, unit, others, labelled, logScale);
  }

  /** What stands between a benchmark's name and a point's label in the name of a row. */
  public static String infix(String name, boolean labelled) {
    return "@" + name + (labelled ? "=" : "");
  }

  private static IllegalArgumentException refusal(String name, String fault) {
    return new IllegalArgumentException("The axis \"" + name + "\" " + fault + ".");
  }
}
