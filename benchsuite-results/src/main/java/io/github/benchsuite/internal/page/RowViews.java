package io.github.benchsuite.internal.page;

import io.github.benchsuite.internal.report.Captions;
import io.github.benchsuite.internal.report.Curve;
import io.github.benchsuite.internal.report.GrowthText;
import io.github.benchsuite.internal.report.MarkdownReport;
import io.github.benchsuite.internal.report.ResultTables;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Growth;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Sweep;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.results.Tone;
import io.github.benchsuite.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;

/** The views of timed rows and benchers. */
final class RowViews {
  /** Of one row's samples, a chart shows about so many. */
  private static final int MOST_SAMPLES = 300;

  private RowViews() {}

  static List<Block> tables(Results results) {
    List<Block> blocks = new ArrayList<>();
    ResultTables.ofCalls(results).map(Grid::untitled).ifPresent(blocks::add);
    ResultTables.ofManyParameters(results).stream().map(Grid::of).forEach(blocks::add);
    if (!blocks.isEmpty()) {
      blocks.add(
          Block.Text.aside(
              "Times are per call. The interval is taken over forks, and the percentiles over batches of calls."));
    }
    ResultTables.ofBenchers(results).stream().map(Grid::of).forEach(blocks::add);
    if (!Captions.warnings(results).isEmpty()) {
      blocks.add(new Block.Bullets(Tone.DOUBTFUL, Captions.warnings(results)));
    }
    return blocks;
  }

  /** A benchmark with many parameters has hundreds of sweeps, so it shows one at a time. */
  static List<Block> curves(ModuleReports module) {
    Map<String, Double> before = new HashMap<>();
    for (Comparison entry :
        module.reports().comparison().map(Comparisons::comparisons).orElse(List.of())) {
      Optional.ofNullable(entry.change().baselineValue())
          .ifPresent(
              value ->
                  before.put(
                      entry.subject().benchmarkId() + " " + entry.subject().metric(), value));
    }
    String oldName = module.reports().comparison().map(Comparisons::baselineLabel).orElse("");
    List<Block> cards = new ArrayList<>();
    Map<String, List<Block>> choices = new LinkedHashMap<>();
    for (Sweep sweep : sweepsOf(module)) {
      List<Block> blocks = new ArrayList<>();
      for (Curve curve : Curve.allOf(sweep)) {
        blocks.add(chart(curve, oldName, before));
        Growth.ofCost(sweep, curve.metric())
            .ifPresent(growth -> blocks.add(Block.Text.aside("It fits " + GrowthText.fit(growth))));
      }
      if (blocks.isEmpty()) {
        continue;
      }
      if (ResultTables.hasManyAxes(sweep.rows().get(0))) {
        // A closed list cuts so long a name off.
        blocks.add(0, Block.Text.aside(ResultTables.title(sweep)));
        choices.put(ResultTables.title(sweep), blocks);
      } else {
        blocks.add(new Block.Fold("Points", List.of(Grid.untitled(ResultTables.of(sweep, true)))));
        cards.add(Block.Group.card(ResultTables.title(sweep), blocks));
      }
    }
    List<Block> all = new ArrayList<>();
    if (!cards.isEmpty()) {
      all.add(Block.Group.tiles(cards));
    }
    if (!choices.isEmpty()) {
      all.add(Block.Choice.of("Sweep", true, choices));
    }
    return all;
  }

  static List<Block> samples(Results results) {
    Map<String, List<Block>> charts = new LinkedHashMap<>();
    for (Row row : results.results()) {
      Optional.ofNullable(row.timing())
          .filter(timing -> row.procedure().timesCalls() && timing.sampleCount() > 1)
          .ifPresent(timing -> charts.put(row.benchmarkId(), List.of(chart(timing))));
    }
    return charts.isEmpty()
        ? List.of()
        : List.of(
            Block.Choice.of("Benchmark", true, charts),
            Block.Text.aside(
                "Each dot is a batch of calls. Forks that lie apart were compiled or laid out differently by their JVMs."));
  }

  static List<Block> environment(Results results) {
    return results.runs().stream()
        .map(MarkdownReport::environment)
        .distinct()
        .<Block>map(facts -> new Block.Bullets(Tone.PLAIN, facts))
        .toList();
  }

  /** Neither one point nor the cold calls of a smoke run make a curve. */
  private static List<Sweep> sweepsOf(ModuleReports module) {
    return module.reports().results().filter(results -> !results.isSmoke()).stream()
        .flatMap(results -> Sweep.allIn(results.results()).stream())
        .filter(sweep -> sweep.rows().size() > 1)
        .toList();
  }

  private static Chart chart(Curve curve, String oldName, Map<String, Double> before) {
    Chart.Mark mark = curve.isNumeric() ? Chart.Mark.LINE : Chart.Mark.BARS;
    Chart.Series now = new Chart.Series("this tree", mark);
    Chart.Series old =
        new Chart.Series(oldName, curve.isNumeric() ? Chart.Mark.GUIDE : Chart.Mark.POINTS);
    for (Curve.Dot dot : curve.dots()) {
      double place = curve.isNumeric() ? dot.size().orElseThrow() : now.x().size();
      BiConsumer<Chart.Series, Double> add =
          (series, value) ->
              series.add(curve.isNumeric() ? place : value, curve.isNumeric() ? value : place);
      add.accept(now, dot.value());
      Optional.ofNullable(before.get(dot.row().benchmarkId() + " " + curve.metric()))
          .ifPresent(value -> add.accept(old, value));
    }
    Chart.Axis values =
        Chart.Axis.of(
            curve.metricTitle(),
            Chart.unitOf(curve.metric()),
            curve.hasLogValues() ? Chart.Scale.LOGARITHMIC : Chart.Scale.FROM_ZERO);
    String description = curve.metricTitle() + " by " + curve.axisTitle();
    return curve.isNumeric()
        ? Chart.of(
            description,
            Chart.Axis.of(
                curve.axisTitle(),
                "",
                curve.logScale() ? Chart.Scale.LOGARITHMIC : Chart.Scale.LINEAR),
            values,
            List.of(now, old))
        : Chart.of(
            description,
            values,
            Chart.Axis.labelled(
                curve.axisTitle(), curve.dots().stream().map(Curve.Dot::label).toList()),
            List.of(now, old));
  }

  /**
   * A fork with too many samples is shown by evenly spaced ones, from its least to its greatest.
   */
  private static Chart chart(Timing timing) {
    Chart.Series batches = new Chart.Series("batch", Chart.Mark.POINTS);
    Chart.Series medians = new Chart.Series("median of the fork", Chart.Mark.POINTS);
    RandomGenerator scatter = new SplittableRandom(0);
    List<List<Double>> forks = timing.samples().stream().filter(fork -> !fork.isEmpty()).toList();
    for (List<Double> fork : forks) {
      int number = medians.x().size() + 1;
      List<Double> sorted = fork.stream().sorted().toList();
      int shown = Math.min(sorted.size(), Math.max(5, MOST_SAMPLES / forks.size()));
      for (long i = 0; i < shown; i++) {
        batches.add(
            sorted.get((int) (i * (sorted.size() - 1) / Math.max(1, shown - 1))),
            number + scatter.nextInt(-25, 26) / 100.0);
      }
      medians.add(Statistics.median(fork), number);
    }
    return Chart.of(
        "The samples of each fork",
        Chart.Axis.of("time per call", "ns", Chart.Scale.LINEAR),
        Chart.Axis.of("fork", "", Chart.Scale.COUNTING),
        List.of(batches, medians));
  }
}
