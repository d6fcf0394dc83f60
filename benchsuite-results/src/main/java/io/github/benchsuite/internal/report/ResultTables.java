package io.github.benchsuite.internal.report;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Growth;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Sweep;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Arranges rows as tables: one for a suite's plain benchmarks, and one for each sweep or bencher. A
 * task benchmark has its own. Rows that only ran briefly are left out.
 */
public final class ResultTables {
  /** What a table shows of each row. Growth is shown for a cost, where the axis has numbers. */
  private record Column(String header, Function<Row, Optional<String>> cell) {}

  private ResultTables() {}

  public static List<Table> of(Results results) {
    return of(results.results(), !results.isSmoke());
  }

  public static List<Table> of(List<Row> all, boolean showGrowth) {
    List<Table> tables = new ArrayList<>();
    for (List<Row> rows : byBenchmark(all.stream().filter(not(Row::ranBriefly)).toList())) {
      Row first = rows.get(0);
      if (first.inSweepOfRates()) {
        tables.addAll(LoadTables.of(rows));
      } else if (first.task() != null) {
        tables.addAll(TaskTables.of(rows));
        tables.add(LoadTables.limits(rows));
      } else if (first.points().isEmpty()) {
        tables.add(table(plainTitle(first), rows, Row::name, Optional.empty()));
      } else if (hasManyAxes(first)) {
        tables.add(
            ParameterColumns.spread(
                table("", rows, Row::name, Optional.empty()),
                rows.stream().map(RowName::of).toList()));
      } else {
        Sweep.allIn(rows).forEach(sweep -> tables.add(of(sweep, showGrowth)));
      }
    }
    tables.removeIf(table -> table.lines().isEmpty());
    return tables;
  }

  /** The rows that belong together: a suite's plain ones, or those of one other benchmark. */
  public static Collection<List<Row>> byBenchmark(List<Row> all) {
    return all.stream()
        .collect(groupingBy(ResultTables::keyOf, LinkedHashMap::new, toList()))
        .values();
  }

  public static Table of(Sweep sweep, boolean showGrowth) {
    return table(
        title(sweep), sweep.rows(), Row::name, Optional.of(sweep).filter(any -> showGrowth));
  }

  /** Returns the timed rows of all suites in one table, except for those of many parameters. */
  public static Optional<Table> ofCalls(Results results) {
    return Optional.of(
            results.results().stream()
                .filter(row -> row.kind().isTimed() && !row.ranBriefly() && !hasManyAxes(row))
                .toList())
        .filter(timed -> !timed.isEmpty())
        .map(timed -> table("", timed, Row::benchmarkId, Optional.empty()));
  }

  /** Returns a table for each benchmark of many parameters. */
  public static List<Table> ofManyParameters(Results results) {
    return of(results.results().stream().filter(ResultTables::hasManyAxes).toList(), false);
  }

  public static List<Table> ofBenchers(Results results) {
    return of(
        results.results().stream().filter(row -> row.kind() == Row.Kind.BENCHER).toList(),
        !results.isSmoke());
  }

  public static boolean hasManyAxes(Row row) {
    return ParameterColumns.areFor(RowName.of(row));
  }

  private static Object keyOf(Row row) {
    return row.task() == null && row.points().isEmpty() ? plainTitle(row) : Sweep.keyOf(row);
  }

  private static String plainTitle(Row row) {
    return row.kind().isTimed() ? row.suite() : row.benchmarkId();
  }

  /** Such as "TextBench:sort by n (elements)". */
  public static String title(Sweep sweep) {
    Row first = sweep.rows().get(0);
    String unit = first.points().get(0).unit();
    return first.suite()
        + ":"
        + first.baseName()
        + " by "
        + String.join(", ", sweep.axes())
        + (unit.isBlank() ? "" : " (" + unit + ")")
        + Sweep.describe(sweep.fixed());
  }

  /** With a sweep, it shows how the costs grow along that. */
  private static Table table(
      String title, List<Row> rows, Function<Row, String> naming, Optional<Sweep> sweep) {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("benchmark", row -> Optional.of(naming.apply(row))));
    if (rows.get(0).kind().isTimed()) {
      columns.add(time("mean", Timing::meanTimeNs));
      columns.add(new Column("95% interval", ResultTables::margin));
      sweep.ifPresent(
          along ->
              columns.add(growth("growth", along, row -> timingOf(row).map(Timing::meanTimeNs))));
      columns.add(time("p50", Timing::p50TimeNs));
      columns.add(time("p99", Timing::p99TimeNs));
      columns.add(
          new Column("allocated", row -> metric(row, Row.ALLOCATION).map(Quantities::bytes)));
    } else {
      List<String> costs = Growth.costsOf(rows);
      for (String name : rows.stream().flatMap(Row::ownMetrics).distinct().toList()) {
        columns.add(new Column(name, row -> metric(row, name).map(Quantities::number)));
        if (sweep.isPresent() && costs.contains(name)) {
          columns.add(growth(name + " growth", sweep.get(), row -> metric(row, name)));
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

  private static Column time(String header, Function<Timing, @Nullable Double> nanos) {
    return new Column(header, row -> timingOf(row).map(nanos).map(Quantities::time));
  }

  /** The exponent from the nearest smaller point that has this cost. */
  private static Column growth(String header, Sweep sweep, Function<Row, Optional<Double>> cost) {
    List<Row> measured =
        sweep.rows().stream()
            .filter(row -> sweep.sizeOf(row).isPresent() && cost.apply(row).isPresent())
            .toList();
    Map<String, String> byId = new HashMap<>();
    for (int i = 1; i < measured.size(); i++) {
      Row from = measured.get(i - 1);
      Row to = measured.get(i);
      Statistics.growthExponent(
              sweep.sizeOf(from).orElseThrow(),
              cost.apply(from).orElseThrow(),
              sweep.sizeOf(to).orElseThrow(),
              cost.apply(to).orElseThrow())
          .ifPresent(
              exponent ->
                  byId.put(
                      to.benchmarkId(),
                      String.format(Locale.ROOT, "%s^%.2f", sweep.axes().get(0), exponent)));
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

  public static Optional<String> status(Row row) {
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
