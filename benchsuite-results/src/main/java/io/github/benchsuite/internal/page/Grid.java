package io.github.benchsuite.internal.page;

import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.results.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table that can be sorted by any column. Without lines, it shows nothing. */
public record Grid(String caption, List<String> headers, List<Line> lines, boolean byParameters)
    implements Block {
  private static final Set<String> JUDGING_COLUMNS =
      Set.of("verdict", "status", "self-check", "outcome");

  /**
   * One line of it.
   *
   * @param id what the filter finds it by, besides its cells. It may be empty.
   * @param indented whether it belongs to the line above, and stays with that when they are sorted
   */
  public record Line(List<Cell> cells, String id, boolean indented) {}

  /**
   * One place in it.
   *
   * @param link a path on the same site, or empty
   */
  public record Cell(String text, Tone tone, String link, @Nullable Bar bar) {}

  /**
   * A change on a scale whose middle is 0. All are percentages of the cell's width.
   *
   * @param bandStart the largest fall that the threshold allows, which is less than its largest
   *     rise
   */
  public record Bar(
      String bandStart, String bandEnd, String low, String length, String point, Tone tone) {

    /** The scale reaches so many percent to either side, and what lies beyond stops at its edge. */
    static Bar of(
        double low, double point, double high, double threshold, double reach, Tone tone) {
      DoubleUnaryOperator place = percent -> 50 + 50 * Math.max(-1, Math.min(1, percent / reach));
      return new Bar(
          Flame.forStyle(place.applyAsDouble(-100 * threshold / (100 + threshold))),
          Flame.forStyle(place.applyAsDouble(threshold)),
          Flame.forStyle(place.applyAsDouble(low)),
          Flame.forStyle(place.applyAsDouble(high) - place.applyAsDouble(low)),
          Flame.forStyle(place.applyAsDouble(point)),
          tone);
    }
  }

  static Grid of(Table table) {
    List<Line> lines = new ArrayList<>();
    for (List<String> texts : table.lines()) {
      List<Cell> cells = new ArrayList<>();
      for (String text : texts) {
        cells.add(
            new Cell(text, judges(table, cells.size()) ? Tone.of(text) : Tone.PLAIN, "", null));
      }
      lines.add(new Line(cells, table.byParameters() ? table.ids().get(lines.size()) : "", false));
    }
    return new Grid(table.title(), table.headers(), lines, table.byParameters());
  }

  /** A parameter may be called "status" too, but is never the last column. */
  private static boolean judges(Table table, int column) {
    return JUDGING_COLUMNS.contains(table.headers().get(column))
        && (!table.byParameters() || column == table.headers().size() - 1);
  }

  /** For a table under a heading that says the same. One by parameters keeps its title. */
  public static Grid untitled(Table table) {
    return of(table.byParameters() ? table : new Table("", table.headers(), table.lines()));
  }

  /** Returns this grid with each line's bar, if it has one, in the column of a header. */
  Grid withBars(String header, IntFunction<Optional<Bar>> barOfLine) {
    return changing(
        headers.indexOf(header),
        (cell, line) ->
            new Cell(cell.text, cell.tone, cell.link, barOfLine.apply(line).orElse(null)));
  }

  /** Returns this grid with a tone for each line in the column of a header. */
  public Grid withTones(String header, IntFunction<Tone> toneOfLine) {
    return changing(
        headers.indexOf(header),
        (cell, line) -> new Cell(cell.text, toneOfLine.apply(line), cell.link, cell.bar));
  }

  /** Returns this grid with the first cell of each line as a link. */
  public Grid withLinks(IntFunction<String> pathOfLine) {
    return changing(
        0, (cell, line) -> new Cell(cell.text, cell.tone, pathOfLine.apply(line), cell.bar));
  }

  Grid withIndents(IntPredicate isIndented) {
    return new Grid(
        caption,
        headers,
        IntStream.range(0, lines.size())
            .mapToObj(
                line -> new Line(lines.get(line).cells, lines.get(line).id, isIndented.test(line)))
            .toList(),
        byParameters);
  }

  private Grid changing(int column, BiFunction<Cell, Integer, Cell> change) {
    List<Line> changed = new ArrayList<>();
    for (Line line : lines) {
      List<Cell> cells = new ArrayList<>(line.cells);
      if (column >= 0) {
        cells.set(column, change.apply(cells.get(column), changed.size()));
      }
      changed.add(new Line(cells, line.id, line.indented));
    }
    return new Grid(caption, headers, changed, byParameters);
  }

  boolean hasLines() {
    return !lines.isEmpty();
  }

  /**
   * The style sheet shows only so many lines at first, since laying out thousands takes seconds.
   */
  boolean isLong() {
    return lines.size() > 100;
  }
}
