package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.files.OwnFile;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.merge.Inputs;
import io.github.benchsuite.internal.merge.Merge;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.RowFilters;
import io.github.benchsuite.internal.report.ComparisonReport;
import io.github.benchsuite.internal.report.ConsoleReport;
import io.github.benchsuite.internal.report.GateReport;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.results.Summary;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.SettingsReader;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The goal that gathers parts. It fails as a single run with the same results would. */
public record MergeRun(ModuleLayout module, Settings settings, Console console) {
  /** The settings that it reads. The job that merges may well lack the variables of the others. */
  public static final Set<Setting> SETTINGS =
      Set.of(
          Setting.INPUTS,
          Setting.OUTPUT_DIRECTORY,
          Setting.HISTORY_DIRECTORY,
          Setting.SUMMARY_JSON,
          Setting.FAIL_ON_REGRESSION,
          Setting.FAIL_ON_INCONCLUSIVE,
          Setting.FAIL_ON_SKIP,
          Setting.REQUIRED_RESULTS);

  public static Optional<Settings> settingsIn(List<Entry> entries, ModuleLayout module) {
    SettingsReader.refuseTyped(
        entries,
        Set.of(Setting.SAVE_BASELINE, Setting.COMPARE_BASELINE),
        "merge neither saves nor compares. Have the parts do that.");
    SettingsReader.refuseTyped(
        entries,
        Set.of(Setting.REGRESSION_THRESHOLD_PERCENT, Setting.THRESHOLDS, Setting.MIN_SUCCESS_RATE),
        "merge keeps the verdicts of the parts, so this would have no effect. Give it to the parts.");
    return SettingsReader.readOnly(entries, module, SETTINGS);
  }

  /**
   * Merges, writes the reports, and returns what should fail the build.
   *
   * @param leftOut the modules that this merge is not about, so that their parts may be absent
   */
  public Failures execute(Set<String> leftOut, Clock clock) {
    ModuleOutputs outputs = new ModuleOutputs(module, settings);
    return outputs
        .output()
        .whileLocked(
            () -> outputs.withPage(Reports::onlyRowsAndGates, merge(leftOut, clock), console));
  }

  private Failures merge(Set<String> leftOut, Clock clock) {
    OutputFolder output = new OutputFolder(settings.outputDirectory());
    Inputs inputs = InputFiles.read(settings.gathering().inputs(), module);
    if (inputs.hasPart(module.show(output.json().path()))) {
      throw new UserError(
          module.show(output.json().path())
              + " is one of the parts, and the merge would replace it. Choose another outputDirectory.");
    }
    Merge merge = Merge.of(inputs, clock.instant()).whole();
    merge.notes().forEach(console::info);
    return merge
        .results()
        .map(results -> report(results, merge.comparison(), output))
        .orElse(Failures.NONE)
        .and(merge.scaling().map(gates -> report(gates, output)).orElse(Failures.NONE))
        .and(new MergeCoverage(settings, console).check(inputs, merge, leftOut));
  }

  private Failures report(Results results, Optional<Comparisons> comparison, OutputFolder output) {
    ComparisonSettings comparing = settings.comparing();
    output.comparisonFiles().forEach(OwnFile::remove);
    output.write(results);
    if (!results.isSmoke()) {
      new ModuleOutputs(module, settings).history().add(results);
    }
    comparing.summaryJson().ifPresent(Summary.of(results, comparison)::writeTo);
    console.info("Merged " + Quantities.count(results.runs().size(), "run") + ".");
    ConsoleReport.print(results, module.show(output.json().path()), console);
    SkippedTasks skipped =
        new SkippedTasks(
            results,
            RowFilters.among(results, settings.selection())::requires,
            settings.gating().failOnSkip());
    Failures failures =
        Failures.ofRows(results, module.show(output.json().path()))
            .and(Failures.faults(skipped.report(console)));
    if (comparison.isEmpty()) {
      return failures;
    }
    output.write(comparison.get());
    String shownFile = module.show(output.comparisonMarkdown().path());
    new ComparisonReport(comparison.get()).print(shownFile, console);
    return failures.and(Failures.ofComparison(comparison.get(), results, comparing, shownFile));
  }

  private Failures report(Scaling scaling, OutputFolder output) {
    output.write(scaling);
    GateReport report = new GateReport(scaling);
    report.print(module.show(output.scalingMarkdown().path()), console);
    return Failures.ofGates(report)
        .and(
            Failures.faults(
                scaling.with(Status.SKIPPED).stream()
                    .filter(any -> settings.gating().failOnSkip())
                    .map(gate -> SkippedTasks.forbidden(gate.gateId(), Setting.FAIL_ON_SKIP))
                    .toList()));
  }
}
