package io.github.benchsuite.internal.page;

import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.report.HistoryReport;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Tone;
import io.github.benchsuite.internal.stats.ChangePoints;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The view of a module's timelines. */
final class HistoryView {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);

  private HistoryView() {}

  static List<Block> of(ModuleReports module) {
    if (module.history().isEmpty()) {
      return List.of();
    }
    HistoryReport report = new HistoryReport(module.name(), module.history());
    Map<String, List<Block>> charts = new LinkedHashMap<>();
    Map<String, String> notesByRun = new HashMap<>();
    module
        .history()
        .forEach(analyzed -> charts.put(analyzed.name(), List.of(chart(analyzed, notesByRun))));
    return List.of(
        Block.Text.of(report.outcome()),
        new Block.Bullets(Tone.DOUBTFUL, report.findings(true)),
        new Block.Bullets(Tone.GOOD, report.findings(false)),
        Block.Choice.of("Timeline", true, charts),
        Grid.untitled(report.table()));
  }

  private static Chart chart(AnalyzedTimeline analyzed, Map<String, String> notesByRun) {
    Timeline timeline = analyzed.timeline();
    Chart.Series runs = new Chart.Series("run", Chart.Mark.POINTS);
    for (Timeline.Sample sample : timeline.samples()) {
      runs.add(
          runs.x().size() + 1,
          sample.value(),
          notesByRun.computeIfAbsent(sample.run().id(), any -> noteOn(sample)));
    }
    Chart.Series level = new Chart.Series("level, with its steps and drifts", Chart.Mark.GUIDE);
    List<ChangePoints.Shift> shifts = analyzed.shifts();
    if (!shifts.isEmpty()) {
      level.add(1, shifts.get(0).before());
      for (ChangePoints.Shift shift : shifts) {
        level.add(shift.from() + 1, shift.before());
        level.add(shift.to() + 1, shift.after());
      }
      level.add(runs.x().size(), shifts.get(shifts.size() - 1).after());
    }
    return Chart.of(
        analyzed.name() + " over its runs",
        Chart.Axis.of("run, oldest first", "", Chart.Scale.COUNTING),
        Chart.Axis.of(
            timeline.isTime() ? "time per call" : timeline.metric(),
            timeline.isTime() ? "ns" : "",
            Chart.Scale.LINEAR),
        List.of(runs, level));
  }

  private static String noteOn(Timeline.Sample sample) {
    String commit = sample.run().commit();
    return WHEN.format(sample.at()) + (commit == null ? "" : " " + Run.abbreviate(commit));
  }
}
