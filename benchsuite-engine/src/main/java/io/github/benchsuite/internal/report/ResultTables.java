package io.github.benchsuite.internal.report;

import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Growth;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.settings.Effort;
import io.github.benchsuite.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Arranges rows as tables: one for a suite's plain benchmarks, and one for each sweep or bencher. A
 * task benchmark has its own.
 */
final class ResultTables {
  /** What a table shows of each row. Growth is shown for a cost, where the axis has numbers. */
  private record Column(String header, Function<Row, Optional<String>> cell) {}

  private ResultTables() {}

  static List<Table> of(Results results) {
    boolean showGrowth = results.runs().stream().noneMatch(run -> run.effort() == Effort.SMOKE);
    Map<String, List<Row>> byTitle =
        results.results().stream()
            .collect(groupingBy(ResultTables::title, LinkedHashMap::new, Collectors.toList()));
    List<Table> tables = new ArrayList<>();
    byTitle.forEach(
        (title, rows) ->
            tables.addAll(
                rows.get(0).task() == null
                    ? List.of(table(title, rows, showGrowth))
                    : TaskTables.of(rows)));
    return tables;
  }

  private static String title(Row row) {
    if (row.task() != null) {
      return row.suite() + ":" + row.baseName() + "/";
    }
    if (!row.points().isEmpty()) {
      Row.Coordinate point = row.points().get(0);
      String unit = point.unit().isBlank() ? "" : " (" + point.unit() + ")";
      return row.suite() + ":" + row.baseName() + " by " + point.axis() + unit;
    }
    return row.kind() == Row.Kind.TIMED ? row.suite() : row.benchmarkId();
  }

  private static Table table(String title, List<Row> unordered, boolean showGrowth) {
    List<Row> rows =
        unordered.stream().sorted(Comparator.comparing(row -> row.size().orElse(0.0))).toList();
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("benchmark", row -> Optional.of(row.name())));
    if (rows.get(0).kind() == Row.Kind.TIMED) {
      columns.add(timing("mean", timing -> Quantities.time(timing.meanTimeNs())));
      columns.add(new Column("95% interval", ResultTables::margin));
      if (showGrowth) {
        columns.add(growth("growth", rows, row -> timingOf(row).map(Timing::meanTimeNs)));
      }
      columns.add(timing("p50", timing -> Quantities.time(timing.p50TimeNs())));
      columns.add(timing("p99", timing -> Quantities.time(timing.p99TimeNs())));
      columns.add(
          new Column("allocated", row -> metric(row, Row.ALLOCATION).map(Quantities::bytes)));
    } else {
      List<String> costs = Growth.costsOf(rows);
      for (String name : rows.stream().flatMap(Row::ownMetrics).distinct().toList()) {
        columns.add(new Column(name, row -> metric(row, name).map(Quantities::number)));
        if (showGrowth && costs.contains(name)) {
          columns.add(growth(name + " growth", rows, row -> metric(row, name)));
        }
      }
    }
    columns.add(new Column("status", ResultTables::status));

    return new Table(
            title,
            columns.stream().map(Column::header).toList(),
            rows.stream()
                .map(
                    row ->
                        columns.stream()
                            .map(column -> column.cell().apply(row).orElse(""))
                            .toList())
                .toList())
        .withoutEmptyColumns();
  }

  private static Column timing(String header, Function<Timing, String> cell) {
    return new Column(header, row -> timingOf(row).map(cell));
  }

  /** The exponent from the nearest smaller point that has this cost. */
  private static Column growth(
      String header, List<Row> rows, Function<Row, Optional<Double>> cost) {
    List<Row> measured =
        rows.stream().filter(row -> row.size().isPresent() && cost.apply(row).isPresent()).toList();
    Map<String, String> byId = new HashMap<>();
    for (int i = 1; i < measured.size(); i++) {
      Row from = measured.get(i - 1);
      Row to = measured.get(i);
      Statistics.growthExponent(
              from.size().orElseThrow(),
              cost.apply(from).orElseThrow(),
              to.size().orElseThrow(),
              cost.apply(to).orElseThrow())
          .ifPresent(
              exponent ->
                  byId.put(
                      to.benchmarkId(),
                      String.format(Locale.ROOT, "%s^%.2f", to.points().get(0).axis(), exponent)));
    }
    return new Column(header, row -> Optional.ofNullable(byId.get(row.benchmarkId())));
  }

  private static Optional<String> margin(Row row) {
    return timingOf(row)
        .filter(timing -> timing.meanTimeNs() > 0)
        .flatMap(
            timing ->
                Optional.ofNullable(timing.intervalNs())
                    .map(ends -> "±" + Quantities.percent(ends.get(1) / timing.meanTimeNs() - 1)));
  }

  static Optional<String> status(Row row) {
    if (row.status() != Row.Status.OK) {
      return Optional.of(row.status().name());
    }
    return row.warnings().isEmpty()
        ? Optional.empty()
        : Optional.of(Quantities.count(row.warnings().size(), "warning"));
  }

  private static Optional<Timing> timingOf(Row row) {
    return Optional.ofNullable(row.timing());
  }

  private static Optional<Double> metric(Row row, String name) {
    return Optional.ofNullable(row.metrics().get(name));
  }
}
