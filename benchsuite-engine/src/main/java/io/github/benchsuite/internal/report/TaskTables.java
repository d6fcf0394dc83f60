package io.github.benchsuite.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.Display;
import io.github.benchsuite.internal.declare.DisplaySpec;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.plan.RowName;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Standing;
import io.github.benchsuite.internal.results.TaskResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Arranges the rows of one task benchmark as its display says: an overview, and then the details.
 */
final class TaskTables {
  private static final int BAR_LENGTH = 20;

  /** A participant, or one of its groups. */
  private record Line(String name, Optional<Standing> standing) {}

  private final String title;
  private final TaskResult first;
  private final Display.Layout layout;
  private final List<MetricStyle> metrics;

  /** What ranks the participants. It is empty where their score does. */
  private final Optional<MetricStyle> lead;

  private final List<Row> rows;

  private TaskTables(List<Row> unranked) {
    first = taskOf(unranked.get(0));
    title = requireNonNullElse(first.name(), RowName.of(unranked.get(0)).benchmarkId());
    layout = first.display().layout();
    List<String> measured =
        unranked.stream()
            .flatMap(row -> Stream.ofNullable(taskOf(row).overall()))
            .flatMap(standing -> standing.metrics().stream())
            .map(Standing.Spread::key)
            .toList();
    metrics =
        inOrder(first.display().metrics().stream().map(DisplaySpec.OfMetric::key), measured)
            .stream()
            .map(key -> MetricStyle.of(key, first))
            .toList();
    lead =
        first
            .display()
            .defaultMetric()
            .filter(measured::contains)
            .or(() -> Optional.of(Standing.LATENCY).filter(any -> first.scoring() == null))
            .map(key -> MetricStyle.of(key, first));
    double sign = lead.map(MetricStyle::higherIsBetter).orElse(true) ? -1 : 1;
    rows =
        layout == Display.Layout.CARDS
            ? unranked
            : unranked.stream()
                .sorted(
                    Comparator.comparing(
                        row ->
                            leadValue(row)
                                .map(value -> sign * value)
                                .orElse(Double.POSITIVE_INFINITY)))
                .toList();
  }

  static List<Table> of(List<Row> rows) {
    TaskTables tables = new TaskTables(rows);
    List<Table> all = new ArrayList<>(List.of(tables.overview()));
    if (tables.layout == Display.Layout.CARDS) {
      tables.rows.forEach(
          row ->
              all.add(
                  tables.details(tables.title + ": " + taskOf(row).participant(), List.of(row))));
    } else {
      all.add(tables.details(tables.title + " in detail", tables.rows));
    }
    return all.stream().filter(table -> !table.lines().isEmpty()).toList();
  }

  private Table overview() {
    List<Map<String, String>> lines = new ArrayList<>();
    int rank = 0;
    for (Row row : rows) {
      boolean ranked =
          layout != Display.Layout.CARDS && rows.size() > 1 && leadValue(row).isPresent();
      String place = ranked ? ++rank + ". " : "";
      for (Line line : linesOf(row)) {
        boolean whole = line.name().equals(taskOf(row).participant());
        Map<String, String> cells = overviewOf(line, whole ? place : " ".repeat(place.length()));
        cells.put(
            "mean latency",
            whole && row.timing() != null ? Quantities.time(row.timing().meanTimeNs()) : "");
        Double throughput = row.metrics().get(Row.THROUGHPUT);
        cells.put(
            "cycles a second", whole && throughput != null ? Quantities.number(throughput) : "");
        cells.put("chart", whole && layout == Display.Layout.CHART ? bar(row) : "");
        cells.put("status", whole ? ResultTables.status(row).orElse("") : "");
        lines.add(cells);
      }
    }
    return Table.of(title, lines).withoutEmptyColumns();
  }

  private Map<String, String> overviewOf(Line line, String place) {
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("participant", place + line.name());
    cells.put(
        "passed", line.standing().map(each -> each.passed() + " of " + each.tasks()).orElse(""));
    cells.put(
        "score",
        line.standing()
            .map(Standing::compositeScore)
            .map(score -> String.format(Locale.ROOT, "%.2f", score))
            .orElse(""));
    Stream.concat(
            lead.stream(), layout == Display.Layout.LEADERBOARD ? metrics.stream() : Stream.empty())
        .distinct()
        .forEach(
            metric -> {
              String header = metric.label() + ", median";
              cells.put(
                  cells.containsKey(header) ? header + " (" + metric.key() + ")" : header,
                  line.standing()
                      .flatMap(each -> each.metric(metric.key()))
                      .map(spread -> metric.format(spread.median()))
                      .orElse(""));
            });
    return cells;
  }

  private Table details(String heading, List<Row> shown) {
    List<Map<String, String>> lines = new ArrayList<>();
    for (MetricStyle metric : metrics) {
      for (Line line : shown.stream().flatMap(row -> linesOf(row).stream()).toList()) {
        line.standing()
            .flatMap(standing -> standing.metric(metric.key()))
            .ifPresent(
                spread ->
                    lines.add(
                        detail(
                            metric.label() + ": " + line.name(),
                            spread.count(),
                            Optional.of(spread),
                            metric)));
      }
    }
    List<String> seen =
        shown.stream()
            .flatMap(row -> taskOf(row).steps().stream())
            .map(TaskResult.Step::name)
            .toList();
    for (String name :
        inOrder(first.display().steps().stream().map(DisplaySpec.OfStep::name), seen)) {
      for (Row row : shown) {
        taskOf(row).steps().stream()
            .filter(step -> step.name().equals(name))
            .forEach(step -> lines.add(detail(step, taskOf(row).participant())));
      }
    }
    return Table.of(heading, lines).withoutEmptyColumns();
  }

  private Map<String, String> detail(TaskResult.Step step, String participant) {
    String label =
        first.display().steps().stream()
            .filter(shown -> shown.name().equals(step.name()))
            .map(DisplaySpec.OfStep::label)
            .findFirst()
            .orElseGet(() -> MetricStyle.titleCase(step.name()));
    Map<String, String> cells =
        detail(
            "Step " + label + ": " + participant,
            step.count(),
            Optional.ofNullable(step.latency()),
            MetricStyle.guess(Standing.LATENCY));
    cells.put("failed", step.failed() == 0 ? "" : Quantities.number((double) step.failed()));
    cells.put(
        "most in flight",
        step.peakInFlight() == null || step.peakInFlight() == 1
            ? ""
            : Quantities.number(step.peakInFlight()));
    return cells;
  }

  private static Map<String, String> detail(
      String name, long count, Optional<Standing.Spread> spread, MetricStyle style) {
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("measure", name);
    cells.put("count", Quantities.number((double) count));
    cells.put("median", spread.map(each -> style.format(each.median())).orElse(""));
    cells.put("p95", spread.map(each -> style.format(each.p95())).orElse(""));
    cells.put("p99", spread.map(each -> style.format(each.p99())).orElse(""));
    cells.put(
        "percentiles",
        Stream.of(
                spread
                    .map(Standing.Spread::trim)
                    .filter(trim -> trim > 0)
                    .map(trim -> "trimmed " + Quantities.percent(trim)),
                spread.map(Standing.Spread::approximate).map(any -> "approximate"))
            .flatMap(Optional::stream)
            .collect(joining(", ")));
    return cells;
  }

  private String bar(Row row) {
    double longest =
        rows.stream()
            .flatMap(each -> leadValue(each).stream())
            .mapToDouble(value -> value)
            .max()
            .orElse(0);
    int length =
        (int)
            Math.round(
                leadValue(row)
                    .filter(value -> value > 0)
                    .map(value -> value / longest * BAR_LENGTH)
                    .orElse(0.0));
    return leadValue(row).isEmpty() ? "" : "█".repeat(length) + "░".repeat(BAR_LENGTH - length);
  }

  private Optional<Double> leadValue(Row row) {
    Optional<Standing> standing = Optional.ofNullable(taskOf(row).overall());
    return lead.isEmpty()
        ? standing.map(Standing::compositeScore)
        : standing.flatMap(each -> each.metric(lead.get().key())).map(Standing.Spread::median);
  }

  private static List<Line> linesOf(Row row) {
    TaskResult task = taskOf(row);
    List<Line> lines =
        new ArrayList<>(List.of(new Line(task.participant(), Optional.ofNullable(task.overall()))));
    for (TaskResult.Group group : task.groups()) {
      String which =
          group.value() == null
              ? "no " + task.groupKey()
              : task.groupKey() + "=" + Captions.text(group.value());
      lines.add(new Line(task.participant() + ", " + which, Optional.of(group.standing())));
    }
    return lines;
  }

  /** Of those that were seen: first the declared ones in their order, and then the others. */
  private static List<String> inOrder(Stream<String> declared, List<String> seen) {
    return Stream.concat(declared.filter(seen::contains), seen.stream()).distinct().toList();
  }

  private static TaskResult taskOf(Row row) {
    return requireNonNull(row.task());
  }
}
