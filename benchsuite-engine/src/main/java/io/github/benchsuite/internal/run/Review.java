package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.SettingsReader;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The goals that work on what earlier ones wrote, in a project's top module and all under it. */
public enum Review {
  /** Makes one page of many reports. It only shows verdicts, so none fails it. */
  REPORT,
  HISTORY,
  DOCS,
  UPLOAD;

  private static final Set<Setting> OF_VIEWS =
      Set.of(
          Setting.INPUTS,
          Setting.ONLY,
          Setting.EXCLUDE,
          Setting.OUTPUT_DIRECTORY,
          Setting.HISTORY_DIRECTORY,
          Setting.DOCS_FILES,
          Setting.DOCS_CHECK,
          Setting.NO_INGEST);

  private static final Set<Setting> OF_UPLOADS =
      Set.of(
          Setting.INPUTS,
          Setting.OUTPUT_DIRECTORY,
          Setting.NO_INGEST,
          Setting.RUN_KEY,
          Setting.REPORT_SLUG);

  /** Those that it reads. The job that runs it may well lack the variables of the others. */
  public Set<Setting> settings() {
    return this == UPLOAD ? OF_UPLOADS : OF_VIEWS;
  }

  public Optional<Settings> settingsIn(List<Entry> entries, ModuleLayout module) {
    return SettingsReader.readOnly(entries, module, settings());
  }

  /** The first of the modules is the top one. */
  public void execute(List<ModuleOutputs> modules, Access access, Console console) {
    Stream.of(Setting.ONLY, Setting.EXCLUDE)
        .filter(setting -> this != HISTORY && modules.get(0).settings().isTyped(setting))
        .forEach(
            setting ->
                console.warn(
                    setting.key()
                        + " has no effect on this goal. The page and a marker have filters of their own."));
    switch (this) {
      case REPORT ->
          modules
              .get(0)
              .writePage(
                  ModuleOutputs.gather(modules, module -> module.reportsWithHistory(console)),
                  List.of(),
                  console);
      case HISTORY -> new HistoryRun(modules, access, console).execute();
      case UPLOAD -> new UploadRun(modules, access, console).execute();
      case DOCS -> new DocsRun(modules, console).execute();
    }
  }
}
