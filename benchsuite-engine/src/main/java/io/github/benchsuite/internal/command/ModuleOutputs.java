package io.github.benchsuite.internal.command;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.BranchChoice;
import io.github.benchsuite.internal.history.HistoryFolder;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.page.ModuleReports;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.report.ComparisonReport;
import io.github.benchsuite.internal.report.GateReport;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.results.Summary;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What one module's goals have written. */
record ModuleOutputs(ModuleLayout module, Settings settings) {
  /**
   * A goal that measures adds only so many of the main branch's runs to its page, to stay quick.
   */
  private static final int RECENT_RUNS = 100;

  /** It looks for them among so many files, since those of other branches lie between. */
  private static final int MOST_RECENT_FILES = 500;

  OutputFolder output() {
    return new OutputFolder(settings.outputDirectory());
  }

  HistoryFolder history() {
    return new HistoryFolder(settings.get(Setting.HISTORY_DIRECTORY), module);
  }

  /** The results file, as messages name it. */
  String shownResults() {
    return module.show(output().json().path());
  }

  void writeSummary(Results results, Optional<Comparisons> comparison) {
    settings.get(Setting.SUMMARY_JSON).ifPresent(Summary.of(results, comparison)::writeTo);
  }

  /** Writes and prints a comparison, and returns what in it should fail the build. */
  Failures publish(Comparisons comparison, Results results, Console console) {
    output().write(comparison);
    String shownFile = module.show(output().comparisonMarkdown().path());
    new ComparisonReport(comparison).print(results.results(), shownFile, console);
    return ReportedFailures.ofComparison(comparison, results, settings.comparing(), shownFile);
  }

  /** Writes and prints scaling gates, and returns what in them should fail the build. */
  Failures publish(Scaling scaling, Console console) {
    output().write(scaling);
    GateReport report = new GateReport(scaling);
    report.print(module.show(output().scalingMarkdown().path()), console);
    return ReportedFailures.ofGates(report);
  }

  /** Reads the module's last reports, with some of their task records. */
  ModuleReports reports() {
    return ModuleReports.read(module.artifactId(), output().json().path(), module);
  }

  /** Reads the last reports, with the history of those of its rows that have one. */
  ModuleReports reportsWithHistory(Console console) {
    ModuleReports reports = reports();
    Set<String> ids = reports.rows().stream().map(Row::benchmarkId).collect(toSet());
    BranchChoice branches = branchesOf(reports.reports().runs());
    return ids.isEmpty()
        ? reports
        : reports.with(
            AnalyzedTimeline.allOf(
                history().readRecent(RECENT_RUNS, MOST_RECENT_FILES, branches, console).stream()
                    .filter(
                        timeline ->
                            timeline.samples().size() > 1 && ids.contains(timeline.row().id()))
                    .toList(),
                branches));
  }

  /** The page of some runs draws their own branch against the main one. */
  private BranchChoice branchesOf(List<Run> runs) {
    BranchChoice onlyMain = new BranchChoice(settings.get(Setting.MAIN_BRANCH), Optional.empty());
    return new BranchChoice(
        onlyMain.main(),
        runs.stream().flatMap(run -> onlyMain.otherBranchOf(run).stream()).findFirst());
  }

  /**
   * Writes the page after a goal, and hands that goal's failures on. No fault of the page adds to
   * them.
   *
   * @param current leaves out the reports that the goal has outdated
   */
  Failures withPage(UnaryOperator<Reports> current, Failures failures, Console console) {
    try {
      writePage(List.of(reportsWithHistory(console).narrowed(current)), failures.lines(), console);
    } catch (UserError e) {
      console.warn("There is no report.html. " + e.getMessage());
    }
    return failures;
  }

  void writePage(List<ModuleReports> modules, List<String> faults, Console console) {
    output().page().write(Page.of(module.artifactId(), modules, faults).html());
    console.info("The page is " + module.show(output().page().path()));
  }

  /**
   * What {@code inputs} names or, without that setting, these modules' own reports. It is an error
   * if there is nothing.
   */
  static List<ModuleReports> gather(
      List<ModuleOutputs> modules, Function<ModuleOutputs, ModuleReports> own) {
    ModuleOutputs top = modules.get(0);
    List<ModuleReports> found =
        (top.settings.get(Setting.INPUTS).isEmpty()
                ? modules.stream().map(own)
                : top.inputFiles(OutputFolder::isReport)
                    .map(file -> ModuleReports.read(top.module.show(file), file, top.module)))
            .filter(moduleReports -> !moduleReports.isEmpty())
            .toList();
    if (found.isEmpty() && !top.settings.get(Setting.INPUTS).isEmpty()) {
      throw new UserError(
          "The inputs hold nothing to show. A comparison.json needs the results.json that belongs beside it, so keep the whole folder of a run.");
    }
    if (found.isEmpty()) {
      throw noResultsIn(modules, ComparisonSettings.BASELINES + "/main.json");
    }
    return found.stream()
        .filter(
            part -> found.stream().map(ModuleReports::reports).noneMatch(part.reports()::arePartOf))
        .toList();
  }

  static UserError noResultsIn(List<ModuleOutputs> modules, String exampleInput) {
    ModuleOutputs top = modules.get(0);
    return new UserError(
        "There are no results in "
            + top.module.show(top.output().directory())
            + (modules.size() > 1 ? ", nor in any module" : "")
            + ". Measure first, or name files with inputs, such as "
            + exampleInput
            + ".");
  }

  /** The results files that {@code inputs} names, each once. */
  Stream<Path> inputFiles(Predicate<Path> wanted) {
    return settings.get(Setting.INPUTS).stream()
        .flatMap(input -> resultsFiles(input, wanted).stream())
        .distinct();
  }

  /** Each report stands for the results.json beside it. */
  List<Path> resultsFiles(Settings.Mention input, Predicate<Path> wanted) {
    return InputFiles.reportsAt(input, module, wanted).stream()
        .map(
            file ->
                OutputFolder.isReport(file) || OutputFolder.isFailures(file)
                    ? new OutputFolder(requireNonNull(file.getParent())).json().path()
                    : file)
        .toList();
  }
}
