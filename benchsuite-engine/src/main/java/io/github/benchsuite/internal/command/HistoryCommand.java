package io.github.benchsuite.internal.command;

import static java.util.function.Predicate.not;

import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.BranchChoice;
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
import io.github.benchsuite.internal.results.Branch;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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
        Setting.BRANCH,
        Setting.MAIN_BRANCH,
        Setting.NO_INGEST);
  }

  @Override
  Failures run(ModuleOutputs top, Host host) {
    Console console = host.console();
    Markdown markdown = new Markdown("Benchmark history");
    List<ModuleReports> pages = new ArrayList<>();
    List<String> known = new ArrayList<>();
    ServerHistory server = new ServerHistory(Access.of(host), top.settings(), console);
    BranchChoice branches =
        new BranchChoice(
            top.settings().get(Setting.MAIN_BRANCH),
            CurrentBranch.of(top.settings(), host, top.module()).flatMap(Branch::besideMain));
    Set<String> otherBranches = new TreeSet<>();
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
      List<Timeline> picked =
          all.stream().filter(timeline -> filters.passes(timeline.row())).toList();
      picked.stream()
          .flatMap(timeline -> timeline.samples().stream())
          .flatMap(sample -> branches.otherBranchOf(sample.run()).stream())
          .forEach(otherBranches::add);
      List<AnalyzedTimeline> timelines = AnalyzedTimeline.allOf(picked, branches);
      if (!timelines.isEmpty()) {
        HistoryReport report = new HistoryReport(module.module().artifactId(), timelines);
        report.print(console);
        report.addTo(markdown);
      }
      pages.add(module.reports().with(timelines));
    }
    Optional<String> leftOut = leftOut(otherBranches, branches, top.settings());
    if (pages.stream().allMatch(page -> page.history().isEmpty())) {
      throw leftOut
          .map(why -> new UserError("No run is of the main branch, which mainBranch names. " + why))
          .orElseGet(() -> nothingToShow(top, known));
    }
    leftOut.ifPresent(console::info);
    top.output().historyMarkdown().write(markdown.toString());
    top.writePage(pages.stream().filter(page -> !page.isEmpty()).toList(), List.of(), console);
    return Failures.NONE;
  }

  /** Says which branches are not shown. It is an error if one that the settings pick has no run. */
  private static Optional<String> leftOut(
      Set<String> known, BranchChoice shown, Settings settings) {
    String other = shown.other().orElse("");
    if (settings.get(Setting.BRANCH).isPresent() && !other.isEmpty() && !known.contains(other)) {
      throw new UserError(
          "No run is of the branch \"" + other + "\". " + Suggestions.offer(other, known));
    }
    return Optional.of(known.stream().filter(not(other::equals)).toList())
        .filter(not(List::isEmpty))
        .map(
            names ->
                "The runs on "
                    + Suggestions.few(names)
                    + " are left out. To see one of those branches, set branch.");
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
