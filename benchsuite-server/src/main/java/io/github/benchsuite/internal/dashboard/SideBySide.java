package io.github.benchsuite.internal.dashboard;

import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.internal.page.Block;
import io.github.benchsuite.internal.page.Grid;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.report.InfoTables;
import io.github.benchsuite.internal.report.MarkdownReport;
import io.github.benchsuite.internal.report.ParameterColumns;
import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Tone;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows of two runs, metric by metric. */
record SideBySide(Links links, Side a, Side b) {
  record Side(RunInfo run, Reports reports) {
    Map<String, Row> rows() {
      return reports.rows().stream()
          .collect(toMap(Row::benchmarkId, row -> row, (first, next) -> first, LinkedHashMap::new));
    }
  }

  List<Page.Section> sections() {
    Table table = table();
    Map<String, RowName> names =
        RowName.byId(Stream.of(a, b).flatMap(side -> side.reports.rows().stream()).toList());
    List<? extends Block> rows =
        table.lines().isEmpty()
            ? List.of(
                Block.Text.of(
                    "Neither run has a row to show. A row arrives when its part ends, and scaling gates are on each run's own page."))
            : ParameterColumns.split(
                    table, line -> Optional.ofNullable(names.get(table.lines().get(line).get(0))))
                .stream()
                .map(part -> Grid.untitled(part.table()))
                .toList();
    return List.of(
        new Page.Section("Rows", rows),
        new Page.Section("Runs", List.of(Block.Group.tiles(List.of(card("A", a), card("B", b))))));
  }

  private Table table() {
    Map<String, Row> left = a.rows();
    Map<String, Row> right = b.rows();
    List<List<String>> lines = new ArrayList<>();
    for (String id :
        Stream.concat(right.keySet().stream(), left.keySet().stream()).distinct().toList()) {
      Optional<Row> one = Optional.ofNullable(left.get(id));
      Optional<Row> other = Optional.ofNullable(right.get(id));
      List<String> metrics =
          Stream.concat(other.stream(), one.stream())
              .flatMap(SideBySide::metricsOf)
              .distinct()
              .toList();
      for (String metric : metrics.isEmpty() ? List.of("") : metrics) {
        String change =
            Comparison.Change.between(
                    valueOf(one, metric).orElse(null), valueOf(other, metric).orElse(null))
                .percentText();
        lines.add(
            List.of(
                id,
                metric.equals(Comparison.MEAN_TIME) ? "mean time" : metric,
                cell(one, metric),
                cell(other, metric),
                change));
      }
    }
    return new Table("", List.of("benchmark", "metric", "A", "B", "B against A"), lines);
  }

  private static Stream<String> metricsOf(Row row) {
    return Stream.concat(
        Stream.of(Comparison.MEAN_TIME).filter(any -> row.timing() != null), row.ownMetrics());
  }

  private static Optional<Double> valueOf(Optional<Row> row, String metric) {
    return row.filter(each -> each.status() == Row.Status.OK && !each.ranBriefly())
        .flatMap(each -> each.value(metric));
  }

  private static String cell(Optional<Row> row, String metric) {
    return valueOf(row, metric)
        .map(value -> Comparison.format(metric, value))
        .or(
            () ->
                row.map(Row::status)
                    .filter(status -> status != Row.Status.OK)
                    .map(Row.Status::name))
        .orElse(row.filter(Row::ranBriefly).isPresent() ? "untouched" : "");
  }

  private Block card(String letter, Side side) {
    List<String> facts = new ArrayList<>(List.of(InfoTables.origin(side.run)));
    side.reports.runs().stream()
        .flatMap(run -> MarkdownReport.environment(run).stream())
        .distinct()
        .forEach(facts::add);
    return Block.Group.card(
        letter + ": " + side.run.name(),
        List.of(
            new Block.Bullets(Tone.DOUBTFUL, side.run.shortcomings()),
            new Block.Bullets(Tone.PLAIN, facts),
            new Link("Open this run", links.run(side.run.benchmark(), side.run.id()))));
  }
}
