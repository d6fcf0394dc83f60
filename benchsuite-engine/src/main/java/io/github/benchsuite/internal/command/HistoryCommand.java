package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.HistoryFolder;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.page.ModuleReports;
import io.github.benchsuite.internal.plan.RowFilters;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.ServerHistory;
import io.github.benchsuite.internal.report.HistoryReport;
import io.github.benchsuite.internal.report.Markdown;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Follows each row through all runs that were kept, here or on the team's server. */
public final class HistoryCommand extends FileCommand {
  public HistoryCommand() {
    super(
        "history",
        "Shows each row over the runs that were kept, with its steps and its drift.",
        Setting.ONLY,
        Setting.EXCLUDE,
        Setting.OUTPUT_DIRECTORY,
        Setting.HISTORY_DIRECTORY,
        Setting.NO_INGEST);
  }

  @Override
  Failures run(ModuleOutputs top, Host host) {
    Console console = host.console();
    Markdown markdown = new Markdown("Benchmark history");
    List<ModuleReports> pages = new ArrayList<>();
    List<String> known = new ArrayList<>();
    ServerHistory server = new ServerHistory(Access.of(host), top.settings(), console);
    for (ModuleOutputs module : withModulesUnder(top, host)) {
      List<Timeline> all =
          Timeline.joined(
              Stream.concat(
                      timelinesOf(module, console).stream(),
                      server.read(module.module().artifactId()).stream())
                  .toList());
      all.forEach(timeline -> known.add(timeline.row().baseName()));
      RowFilters filters =
          new RowFilters(module.settings().selection(), all.stream().map(Timeline::row).toList());
      List<AnalyzedTimeline> timelines =
          AnalyzedTimeline.allOf(
              all.stream().filter(timeline -> filters.passes(timeline.row())).toList());
      if (!timelines.isEmpty()) {
        HistoryReport report = new HistoryReport(module.module().artifactId(), timelines);
        report.print(console);
        report.addTo(markdown);
      }
      pages.add(module.reports().with(timelines));
    }
    if (pages.stream().allMatch(page -> page.history().isEmpty())) {
      throw nothingToShow(top, known);
    }
    top.output().historyMarkdown().write(markdown.toString());
    top.writePage(pages.stream().filter(page -> !page.isEmpty()).toList(), List.of(), console);
    return Failures.NONE;
  }

  private static List<Timeline> timelinesOf(ModuleOutputs module, Console console) {
    HistoryFolder folder = module.history();
    if (folder.size() > HistoryFolder.MOST_RUNS) {
      console.warn(
          "Only the newest "
              + Quantities.number(HistoryFolder.MOST_RUNS)
              + " runs in "
              + module.module().show(folder.directory())
              + " are shown.");
    }
    return folder.read(HistoryFolder.MOST_RUNS, console);
  }

  private static UserError nothingToShow(ModuleOutputs top, List<String> known) {
    if (known.isEmpty()) {
      return new UserError(
          "No run is kept in "
              + top.module().show(top.history().directory())
              + ". Every run but a smoke run adds one. In CI, cache that folder, or name another with historyDirectory.");
    }
    String typed =
        top.settings().selection().only().stream()
            .map(Settings.Mention::name)
            .findFirst()
            .orElse("");
    return new UserError(
        "No row of the history passes only and exclude. " + Suggestions.offer(typed, known));
  }
}
