package io.github.benchsuite.internal.report;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Text in a grid. The first column names the line, and the others hold numbers.
 *
 * @param headers one for each column
 * @param lines each with a cell for each column
 * @param ids only if its first columns hold parameters: the whole id of each line's row
 */
public record Table(
    String title, List<String> headers, List<List<String>> lines, List<String> ids) {
  public Table(String title, List<String> headers, List<List<String>> lines) {
    this(title, headers, lines, List.of());
  }

  /** Whether its first columns hold parameters, which need their headers. */
  public boolean byParameters() {
    return !ids.isEmpty();
  }

  Table withTitle(String other) {
    return new Table(other, headers, lines, ids);
  }

  /** Builds a table from cells by header. Columns appear as first seen, and only if used. */
  public static Table of(String title, List<Map<String, String>> cellsByHeader) {
    List<String> headers =
        cellsByHeader.stream().flatMap(line -> line.keySet().stream()).distinct().toList();
    return new Table(
        title,
        headers,
        cellsByHeader.stream()
            .map(line -> headers.stream().map(header -> line.getOrDefault(header, "")).toList())
            .toList());
  }

  /** Returns this table without the columns that have nothing in them. */
  public Table withoutEmptyColumns() {
    List<Integer> used =
        IntStream.range(0, headers.size())
            .filter(column -> lines.stream().anyMatch(line -> !line.get(column).isEmpty()))
            .boxed()
            .toList();
    return new Table(
        title,
        used.stream().map(headers::get).toList(),
        lines.stream().map(line -> used.stream().map(line::get).toList()).toList(),
        ids);
  }
}
