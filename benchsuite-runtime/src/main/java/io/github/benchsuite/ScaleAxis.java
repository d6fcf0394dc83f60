package io.github.benchsuite;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.declare.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * What a sweep varies, with its default points. The {@code scale} setting replaces the points of a
 * numeric axis and picks among those of a labelled one. Instances are immutable.
 */
public final class ScaleAxis {
  private final Axis axis;

  private ScaleAxis(Axis axis) {
    this.axis = axis;
  }

  /**
   * An axis of numbers.
   *
   * @param name a short name, which appears in each row's name: {@code sort@n1000}
   * @param unit what the numbers count, for reports
   */
  public static ScaleAxis of(String name, String unit, double... points) {
    List<Point> numbers = new ArrayList<>();
    for (double point : points) {
      numbers.add(Point.of(point));
    }
    return new ScaleAxis(new Axis(name, unit, numbers, false, false));
  }

  /**
   * An axis of alternatives.
   *
   * @param name a short name, which appears in each row's name: {@code lookup@map=hash}
   * @param unit what the labels stand for, for reports
   */
  public static ScaleAxis labelled(String name, String unit, String... labels) {
    List<Point> points = new ArrayList<>();
    for (String label : labels) {
      points.add(new Point(points.size(), Names.check("label", label)));
    }
    return new ScaleAxis(new Axis(name, unit, points, true, false));
  }

  /** Returns this axis marked as logarithmic. Its points must be positive numbers. */
  public ScaleAxis logScale() {
    return new ScaleAxis(new Axis(name(), unit(), axis.points(), isLabelled(), true));
  }

  /** The axis's short name. */
  public String name() {
    return axis.name();
  }

  /** What the points count or stand for. */
  public String unit() {
    return axis.unit();
  }

  /** The default points, in the order they were given. */
  public List<ScalePoint> points() {
    return List.copyOf(axis.points());
  }

  /** Whether the points are labels rather than numbers. */
  public boolean isLabelled() {
    return axis.labelled();
  }

  /** Whether the axis is logarithmic. */
  public boolean isLogScale() {
    return axis.logScale();
  }
}
