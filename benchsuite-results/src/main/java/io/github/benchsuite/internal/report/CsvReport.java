package io.github.benchsuite.internal.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Timing;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Results as one line for each row, with a column for each metric. An empty cell was not measured.
 */
final class CsvReport {
  /** What makes a spreadsheet read a cell as a formula. */
  private static final Pattern FORMULA = Pattern.compile("^\\s*[=+\\-@]");

  private CsvReport() {}

  static String of(Results results) {
    Map<String, Function<Row, String>> columns = columns(results.results());
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.copyOf(columns.keySet()));
    for (Row row : results.results()) {
      lines.add(columns.values().stream().map(column -> column.apply(row)).toList());
    }
    try {
      return new CsvMapper()
          .writer()
          .with(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
          .writeValueAsString(lines);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Function<Row, String>> columns(List<Row> rows) {
    Map<String, Function<Row, String>> columns = new LinkedHashMap<>();
    columns.put("benchmark_id", row -> text(row.benchmarkId()));
    columns.put("suite", row -> text(row.suite()));
    columns.put("name", row -> text(row.name()));
    columns.put("base_name", row -> text(row.baseName()));
    columns.put("axis", row -> text(points(row, Row.Coordinate::axis)));
    columns.put("point", CsvReport::point);
    columns.put("kind", row -> row.kind().name().toLowerCase(Locale.ROOT));
    columns.put("status", row -> row.status().name().toLowerCase(Locale.ROOT));
    columns.put("mean_time_ns", timing(timing -> number(timing.meanTimeNs())));
    columns.put("interval_low_ns", timing(timing -> intervalEnd(timing, 0)));
    columns.put("interval_high_ns", timing(timing -> intervalEnd(timing, 1)));
    columns.put("min_time_ns", timing(timing -> number(timing.minTimeNs())));
    columns.put("max_time_ns", timing(timing -> number(timing.maxTimeNs())));
    columns.put("p50_time_ns", timing(timing -> number(timing.p50TimeNs())));
    columns.put("p95_time_ns", timing(timing -> number(timing.p95TimeNs())));
    columns.put("p99_time_ns", timing(timing -> number(timing.p99TimeNs())));
    columns.put("total_time_ns", timing(timing -> Objects.toString(timing.totalTimeNs(), "")));
    columns.put("iterations", timing(timing -> Objects.toString(timing.iterations(), "")));
    columns.put(
        "loops_per_sample", timing(timing -> Objects.toString(timing.loopsPerSample(), "")));
    columns.put("run_id", Row::runId);
    columns.put("error", row -> text(requireNonNullElse(row.error(), "")));
    columns.put("warnings", row -> text(String.join(" ", row.warnings())));
    if (rows.stream().anyMatch(row -> row.untouched() != null)) {
      columns.put("untouched", row -> Objects.toString(row.untouched(), ""));
    }
    // The prefix keeps a metric from being taken for one of the columns above, or for a formula.
    rows.stream()
        .flatMap(row -> row.metrics().keySet().stream())
        .forEach(
            name -> columns.putIfAbsent("metrics." + name, row -> number(row.metrics().get(name))));
    return columns;
  }

  private static String point(Row row) {
    String labels = points(row, Row.Coordinate::label);
    return row.points().size() == 1 && row.points().get(0).value() != null ? labels : text(labels);
  }

  private static String points(Row row, Function<Row.Coordinate, String> cell) {
    return row.points().stream().map(cell).collect(joining(";"));
  }

  private static Function<Row, String> timing(Function<Timing, String> cell) {
    return row -> row.timing() == null ? "" : cell.apply(row.timing());
  }

  private static String intervalEnd(Timing timing, int end) {
    return timing.intervalNs() == null ? "" : number(timing.intervalNs().get(end));
  }

  private static String number(@Nullable Double value) {
    return value == null ? "" : Quantities.plain(value);
  }

  private static String text(String text) {
    return FORMULA.matcher(text).find() ? "'" + text : text;
  }
}
