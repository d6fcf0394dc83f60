package io.github.benchsuite.internal.report;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.results.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Prints results as aligned trees. */
public final class ConsoleReport {
  /** A longer title gets a line of its own, so that it does not widen the first column. */
  private static final int LONGEST_INLINE_TITLE = 80;

  private ConsoleReport() {}

  public static void print(Results results, String shownFile, Console console) {
    ResultTables.of(results).forEach(table -> print(table, console));
    console.info("");
    GrowthText.sentences(results).forEach(console::info);
    Captions.tasks(results).forEach(console::info);
    Captions.warnings(results).forEach(console::warn);
    Captions.smokeNotice(results).ifPresent(console::info);
    console.info(Captions.outcome(results) + ", in " + shownFile);
  }

  /** Prints only the limits and the sweeps of rates, which a comparison does not show. */
  public static void printLoads(Results results, Console console) {
    LoadTables.of(results.results()).forEach(table -> print(table, console));
    LoadTables.conclusions(results.results()).forEach(console::info);
  }

  /** Prints a table, after an empty line, unless it has no lines. */
  public static void print(Table table, Console console) {
    if (!table.lines().isEmpty()) {
      console.info("");
      render(table).forEach(console::info);
    }
  }

  public static List<String> render(Table table) {
    boolean titleAbove = table.byParameters() || table.title().length() > LONGEST_INLINE_TITLE;
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        withFirst(titleAbove ? "│  " + table.headers().get(0) : table.title(), table.headers()));
    for (List<String> line : table.lines()) {
      grid.add(withFirst(branch(grid.size(), table.lines().size()) + line.get(0), line));
    }
    int[] widths = new int[table.headers().size()];
    Arrays.setAll(
        widths,
        column -> grid.stream().mapToInt(line -> line.get(column).length()).max().orElse(0));
    List<String> rendered = new ArrayList<>();
    if (titleAbove) {
      rendered.add(table.title());
    }
    for (List<String> line : grid) {
      StringBuilder text =
          new StringBuilder(line.get(0)).append(" ".repeat(widths[0] - line.get(0).length()));
      for (int column = 1; column < widths.length; column++) {
        text.append(" ".repeat(3 + widths[column] - line.get(column).length()))
            .append(line.get(column));
      }
      rendered.add(text.toString().stripTrailing());
    }
    return rendered;
  }

  /** What leads the n-th of so many lines under a title, counted from 1. */
  private static String branch(int n, int lines) {
    return n == lines ? "└─ " : "├─ ";
  }

  private static List<String> withFirst(String first, List<String> cells) {
    return Stream.concat(Stream.of(first), cells.stream().skip(1)).toList();
  }
}
