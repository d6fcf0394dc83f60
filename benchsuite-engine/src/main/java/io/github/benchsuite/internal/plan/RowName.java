package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Literals;
import java.util.List;

/**
 * The parts that a row is named from.
 *
 * @param infix what leads to the point, such as {@code @n} or {@code @map=}; empty without an axis
 * @param label the point; empty without an axis
 */
public record RowName(String suite, String baseName, String infix, String label) {
  /** The name of a row that was read from a file. */
  public static RowName of(Row row) {
    if (row.points().isEmpty()) {
      return new RowName(row.suite(), row.baseName(), "", "");
    }
    Row.Coordinate point = row.points().get(0);
    return new RowName(
        row.suite(),
        row.baseName(),
        Axis.infix(point.axis(), point.value() == null),
        point.label());
  }

  /** The name with its point. */
  public String name() {
    return baseName + infix + label;
  }

  /** What identifies the row in a module. */
  public String id() {
    return suite + ":" + name();
  }

  /** What identifies the benchmark, at whichever point. */
  public String benchmarkId() {
    return suite + ":" + baseName;
  }

  /** The ways to name the whole benchmark. */
  List<String> benchmarkNames() {
    return List.of(baseName, benchmarkId());
  }

  /** All that a filter may match. */
  List<String> names() {
    return List.of(baseName, suite, name(), id(), benchmarkId());
  }

  /** Whether text names this row with its point spelled another way, as {@code sort@n1k} does. */
  boolean isRespelledBy(String text) {
    for (String benchmark : infix.isEmpty() ? List.<String>of() : benchmarkNames()) {
      if (text.startsWith(benchmark + infix)) {
        try {
          return Literals.point(text.substring((benchmark + infix).length())).label().equals(label);
        } catch (IllegalArgumentException notANumber) {
          return false;
        }
      }
    }
    return false;
  }
}
