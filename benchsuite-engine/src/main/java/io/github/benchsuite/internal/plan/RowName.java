package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Literals;
import java.util.List;
import java.util.stream.Stream;

/**
 * The parts that a row is named from.
 *
 * @param infix what leads to the point, such as {@code @n} or {@code @map=}; empty without an axis
 * @param label the point or the participant; empty without either
 * @param declaredAs the base name in the code, which a shape or {@code reportSlug} may have
 *     replaced
 */
public record RowName(
    String suite, String baseName, String infix, String label, String declaredAs) {
  private static final String TASK_INFIX = "/";

  public RowName(String suite, String baseName, String infix, String label) {
    this(suite, baseName, infix, label, baseName);
  }

  static RowName ofTask(String suite, String slug, String declaredSlug, String participant) {
    return new RowName(suite, slug, TASK_INFIX, participant, declaredSlug);
  }

  /** The name of a row that was read from a file. */
  public static RowName of(Row row) {
    if (row.task() != null) {
      return ofTask(
          row.suite(), row.baseName(), row.task().declaredSlug(), row.task().participant());
    }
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

  /** The same, by the name in its code. */
  public String declaredId() {
    return suite + ":" + declaredAs;
  }

  /** The name that it has when no setting renames it. */
  public RowName asDeclared() {
    return new RowName(suite, declaredAs, infix, label);
  }

  public boolean isTask() {
    return infix.equals(TASK_INFIX);
  }

  boolean hasAxis() {
    return !infix.isEmpty() && !isTask();
  }

  /** The ways to name the whole benchmark. */
  List<String> benchmarkNames() {
    return List.of(baseName, benchmarkId());
  }

  /** All that a filter may match. */
  List<String> names() {
    List<String> own = List.of(baseName, suite, name(), id(), benchmarkId());
    return declaredAs.equals(baseName)
        ? own
        : Stream.concat(own.stream(), asDeclared().names().stream()).toList();
  }

  /** Whether text names this row with its point spelled another way, as {@code sort@n1k} does. */
  boolean isRespelledBy(String text) {
    for (String benchmark : hasAxis() ? benchmarkNames() : List.<String>of()) {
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
