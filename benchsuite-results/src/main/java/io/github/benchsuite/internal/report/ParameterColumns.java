package io.github.benchsuite.internal.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.benchsuite.internal.results.RowName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Shortens the names of rows that have many parameters, as those of JMH often do. What all lines
 * share goes into the table's title, and each other parameter gets a column.
 */
public final class ParameterColumns {
  private static final int MANY = 3;

  /**
   * One of the tables that a table was split into.
   *
   * @param origins for each of its lines, the index that the line had before
   */
  public record Part(Table table, List<Integer> origins) {}

  private ParameterColumns() {}

  public static boolean areFor(RowName name) {
    return name.places().size() >= MANY;
  }

  /**
   * Splits a table into one for its short names, and one for each suite and set of parameters. The
   * parts keep the order of their first lines.
   *
   * @param table each line's first cell has the name of its row, and may go on after it
   * @param nameOfLine is empty where the row is not known
   */
  public static List<Part> split(Table table, IntFunction<Optional<RowName>> nameOfLine) {
    List<Optional<RowName>> names =
        IntStream.range(0, table.lines().size())
            .mapToObj(line -> nameOfLine.apply(line).filter(ParameterColumns::areFor))
            .toList();
    Map<Optional<Object>, List<Integer>> groups =
        IntStream.range(0, names.size())
            .boxed()
            .collect(
                groupingBy(
                    line -> names.get(line).map(ParameterColumns::keyOf),
                    LinkedHashMap::new,
                    toList()));
    List<Part> parts = new ArrayList<>();
    for (List<Integer> origins : groups.values()) {
      Table own =
          new Table(
              table.title(), table.headers(), origins.stream().map(table.lines()::get).toList());
      List<RowName> longNames = origins.stream().flatMap(line -> names.get(line).stream()).toList();
      parts.add(new Part(longNames.isEmpty() ? own : spread(own, longNames), origins));
    }
    return parts;
  }

  /** Takes a name for each line, all of one suite and with the same parameters. */
  static Table spread(Table table, List<RowName> names) {
    RowName first = names.get(0);
    List<String> benchmarks =
        IntStream.range(0, names.size())
            .mapToObj(
                line ->
                    names.get(line).baseName()
                        + StringUtils.substringAfter(
                            table.lines().get(line).get(0), names.get(line).name()))
            .toList();
    Map<String, List<String>> columns = new LinkedHashMap<>();
    List<String> shared = new ArrayList<>();
    for (int index = 0; index < first.places().size(); index++) {
      int place = index;
      String axis = first.places().get(place).axis();
      List<String> labels = names.stream().map(name -> name.places().get(place).label()).toList();
      if (areAlike(labels)) {
        shared.add(axis + "=" + labels.get(0));
      } else {
        columns.put(table.headers().contains(axis) ? "@" + axis : axis, labels);
      }
    }
    boolean oneBenchmark = areAlike(benchmarks) && !columns.isEmpty();
    List<String> headers = new ArrayList<>(table.headers());
    headers.addAll(1, columns.keySet());
    List<List<String>> lines = new ArrayList<>();
    for (List<String> cells : table.lines()) {
      List<String> line = new ArrayList<>(List.of(benchmarks.get(lines.size())));
      columns.values().forEach(labels -> line.add(labels.get(lines.size())));
      line.addAll(cells.subList(1, cells.size()));
      lines.add(line.subList(oneBenchmark ? 1 : 0, line.size()));
    }
    return new Table(
        first.suite()
            + (oneBenchmark ? ":" + benchmarks.get(0) : "")
            + (shared.isEmpty() ? "" : " at " + String.join(", ", shared)),
        headers.subList(oneBenchmark ? 1 : 0, headers.size()),
        lines,
        names.stream().map(RowName::id).toList());
  }

  private static boolean areAlike(List<String> texts) {
    return texts.stream().allMatch(texts.get(0)::equals);
  }

  private static Object keyOf(RowName name) {
    return List.of(name.suite(), name.places().stream().map(RowName.Place::axis).toList());
  }
}
