package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.baseline.BaselineFile;
import io.github.benchsuite.internal.baseline.BaselineUpdate;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.jmhjson.JmhImport;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.Planner;
import io.github.benchsuite.internal.report.ConsoleReport;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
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

/** The goal that takes JMH's files in. It writes what a run would, and fails as one would. */
public record ImportRun(ModuleLayout module, Settings settings, Console console) {
  /** The settings that it reads. */
  public static final Set<Setting> SETTINGS =
      Set.of(
          Setting.INPUTS,
          Setting.ONLY,
          Setting.EXCLUDE,
          Setting.INCLUDES,
          Setting.BASELINE,
          Setting.SAVE_BASELINE,
          Setting.BASELINE_DIRECTORY,
          Setting.OUTPUT_DIRECTORY,
          Setting.HISTORY_DIRECTORY,
          Setting.SUMMARY_JSON);

  private static final Set<Setting> OF_COMPARISONS =
      Set.of(
          Setting.AGAINST,
          Setting.COMPARE_BASELINE,
          Setting.FAIL_ON_REGRESSION,
          Setting.FAIL_ON_INCONCLUSIVE);

  public static Optional<Settings> settingsIn(List<Entry> entries, ModuleLayout module) {
    SettingsReader.refuseTyped(
        entries,
        OF_COMPARISONS,
        "import compares nothing. Save the file with saveBaseline, and then run compare.");
    return SettingsReader.readOnly(entries, module, SETTINGS);
  }

  public Failures execute(Clock clock) {
    return new OutputFolder(settings.outputDirectory()).whileLocked(() -> importFiles(clock));
  }

  private Failures importFiles(Clock clock) {
    try {
      JmhImport imported = JmhImport.of(settings, module, clock.instant());
      Failures failures = store(imported);
      ModuleOutputs outputs = new ModuleOutputs(module, settings);
      if (imported.latest().results().size() <= Planner.MAX_POINTS) {
        return outputs.withPage(Reports::onlyRows, failures, console);
      }
      outputs.output().page().remove();
      console.info(
          "There is no report.html for over " + Quantities.count(Planner.MAX_POINTS, "row") + ".");
      return failures;
    } catch (OutOfMemoryError e) {
      throw new UserError(
          "The imported rows do not fit in memory. Pick fewer with only, exclude or includes, or raise -Xmx in MAVEN_OPTS.");
    }
  }

  private Failures store(JmhImport imported) {
    Optional<BaselineUpdate> update = baselineUpdate();
    update.ifPresent(BaselineUpdate::check);
    Results results = imported.latest();
    OutputFolder output = new OutputFolder(settings.outputDirectory());
    output.write(results);
    settings.comparing().summaryJson().ifPresent(Summary.of(results, Optional.empty())::writeTo);
    new ModuleOutputs(module, settings).history().addNew(imported.byFile());

    imported.notes().forEach(console::info);
    ConsoleReport.print(results, module.show(output.json().path()), console);
    Failures failures = Failures.ofRows(results, module.show(output.json().path()));
    if (update.isPresent() && !failures.lines().isEmpty()) {
      return failures.and(
          Failures.faults(
              List.of(
                  "So "
                      + update.get().file().shownName()
                      + " was not saved. Leave those rows out with exclude.")));
    }
    update.ifPresent(baseline -> console.info(baseline.save(results)));
    return failures;
  }

  /** A {@code baseline} that is not typed is there to be compared with, not replaced. */
  private Optional<BaselineUpdate> baselineUpdate() {
    ComparisonSettings comparing = settings.comparing();
    return (settings.isTyped(Setting.BASELINE)
            ? Optional.of(comparing.baselineToSave())
            : comparing.saveBaseline())
        .map(baseline -> BaselineUpdate.afterImport(BaselineFile.of(baseline, comparing, module)));
  }
}
