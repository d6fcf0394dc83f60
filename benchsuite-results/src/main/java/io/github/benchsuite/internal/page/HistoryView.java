package io.github.benchsuite.internal.page;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.report.HistoryReport;
import io.github.benchsuite.internal.report.InfoTables;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Tone;
import io.github.benchsuite.internal.stats.ChangePoints;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The view of a module's timelines. */
public final class HistoryView {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ISO_LOCAL_DATE.withZone(ZoneOffset.UTC);

  /** Steps and drifts, each with the way to its run. */
  record Findings(Tone tone, List<Item> items) implements Block {}

  record Item(String text, String link) {}

  private final HistoryReport report;
  private final Map<String, String> pagesByRun;
  private final Map<String, String> notesByRun = new HashMap<>();

  /** Takes the path of each run's page by the run's id, where there are such pages. */
  public HistoryView(HistoryReport report, Map<String, String> pagesByRun) {
    this.report = report;
    this.pagesByRun = pagesByRun;
  }

  static List<Block> of(ModuleReports module) {
    return new HistoryView(new HistoryReport(module.name(), module.history()), Map.of()).blocks();
  }

  public List<Block> blocks() {
    if (report.timelines().isEmpty()) {
      return List.of();
    }
    Map<String, List<Block>> charts = new LinkedHashMap<>();
    report.timelines().forEach(analyzed -> charts.put(analyzed.name(), List.of(chart(analyzed))));
    return Stream.<Block>concat(
            Stream.of(
                Block.Text.of(report.outcome()),
                findings(Tone.DOUBTFUL, true),
                findings(Tone.GOOD, false),
                Block.Choice.of("Timeline", true, charts)),
            report.tables().stream().map(Grid::untitled))
        .toList();
  }

  private Block findings(Tone tone, boolean forTheWorse) {
    return new Findings(
        tone,
        report.findings(forTheWorse).stream()
            .map(found -> new Item(found.sentence(), pagesByRun.getOrDefault(found.run().id(), "")))
            .toList());
  }

  /** The runs of both branches stand evenly spaced, in the order in which they were made. */
  private Chart chart(AnalyzedTimeline analyzed) {
    Timeline timeline = analyzed.timeline();
    List<Timeline.Sample> beside =
        analyzed.beside().map(AnalyzedTimeline.Beside::samples).orElse(List.of());
    List<Timeline.Sample> all =
        Stream.concat(timeline.samples().stream(), beside.stream())
            .sorted(Comparator.comparing(Timeline.Sample::at))
            .toList();
    Map<String, Integer> places = new HashMap<>();
    all.forEach(sample -> places.put(sample.run().id(), places.size()));
    Chart.Series runs =
        points(beside.isEmpty() ? "run" : "main branch", timeline.samples(), places);

    Chart.Series level = new Chart.Series("level", Chart.Mark.GUIDE);
    List<ChangePoints.Shift> shifts = analyzed.shifts();
    if (!shifts.isEmpty() || !beside.isEmpty()) {
      level.add(runs.x().get(0), shifts.isEmpty() ? analyzed.level() : shifts.get(0).before());
      for (ChangePoints.Shift shift : shifts) {
        level.add(runs.x().get(shift.from()), shift.before());
        level.add(runs.x().get(shift.to()), shift.after());
      }
      level.add(all.size() - 1, analyzed.level());
    }
    return Chart.of(
        analyzed.name() + " over its runs",
        new Chart.Axis(
            "runs, oldest first",
            "",
            Chart.Scale.COUNTING,
            all.stream().map(sample -> DAY.format(sample.at())).toList()),
        Chart.Axis.of(
            timeline.isTime() ? "time per call" : timeline.metric(),
            Chart.unitOf(timeline.metric()),
            Chart.Scale.LINEAR),
        List.of(
            runs,
            level,
            points(
                analyzed.beside().map(AnalyzedTimeline.Beside::branch).orElse(""),
                beside,
                places)));
  }

  private Chart.Series points(
      String name, List<Timeline.Sample> samples, Map<String, Integer> places) {
    Chart.Series series = new Chart.Series(name, Chart.Mark.POINTS);
    for (Timeline.Sample sample : samples) {
      String run = sample.run().id();
      series.add(
          requireNonNull(places.get(run)),
          sample.value(),
          notesByRun.computeIfAbsent(run, any -> noteOn(sample)));
      Optional.ofNullable(pagesByRun.get(run)).ifPresent(series.links()::add);
    }
    return series;
  }

  private static String noteOn(Timeline.Sample sample) {
    String commit = sample.run().commit();
    return InfoTables.when(sample.at()) + (commit == null ? "" : ", " + Run.abbreviate(commit));
  }
}
