package io.github.benchsuite.internal.report;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Growth;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One metric along a sweep, ready to be drawn.
 *
 * @param logScale whether its axis asks for that, and its points allow it
 */
public record Curve(String metric, String axisTitle, boolean logScale, List<Dot> dots) {

  /**
   * One row.
   *
   * @param size absent on an axis of labels
   */
  public record Dot(Row row, String label, Optional<Double> size, double value) {}

  /** Returns a curve for each metric that is judged or, if none is, for the first. */
  public static List<Curve> allOf(Sweep sweep) {
    return Stream.concat(
            Growth.costsOf(sweep.rows()).stream(),
            sweep.rows().stream().flatMap(row -> row.judged().keySet().stream()))
        .distinct()
        .map(metric -> of(sweep, metric))
        .filter(curve -> !curve.dots.isEmpty())
        .toList();
  }

  private static Curve of(Sweep sweep, String metric) {
    List<Dot> dots = new ArrayList<>();
    for (Row row : sweep.rows()) {
      String label = along(sweep, row).map(Row.Coordinate::label).collect(joining(", "));
      row.value(metric).ifPresent(value -> dots.add(new Dot(row, label, sweep.sizeOf(row), value)));
    }
    Row.Coordinate first = along(sweep, sweep.rows().get(0)).findFirst().orElseThrow();
    return new Curve(
        metric,
        String.join(", ", sweep.axes()) + (first.unit().isBlank() ? "" : " (" + first.unit() + ")"),
        first.logScale() && dots.stream().allMatch(dot -> dot.size.orElse(0.0) > 0),
        dots);
  }

  public boolean isTime() {
    return metric.equals(Comparison.MEAN_TIME);
  }

  public String metricTitle() {
    return isTime() ? "time per call" : metric;
  }

  /** Whether its points are numbers, and not labels. */
  public boolean isNumeric() {
    return dots.stream().allMatch(dot -> dot.size.isPresent());
  }

  /** With both axes on a log scale, a power of the size is a straight line. */
  public boolean hasLogValues() {
    return logScale && dots.stream().allMatch(dot -> dot.value > 0);
  }

  private static Stream<Row.Coordinate> along(Sweep sweep, Row row) {
    return row.points().stream().filter(point -> sweep.axes().contains(point.axis()));
  }
}
