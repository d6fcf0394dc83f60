package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.ReportFiles;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.upload.Attachments;
import io.github.benchsuite.internal.upload.PartBuilder;
import io.github.benchsuite.internal.upload.PartFolder;
import io.github.benchsuite.internal.upload.Unsent;
import io.github.benchsuite.internal.upload.UploadSource;
import io.github.benchsuite.internal.upload.Uploader;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Sends what was measured before to the team's server. */
public final class UploadCommand extends FileCommand {
  public UploadCommand() {
    super(
        "upload",
        "Sends what is still unsent to the team's server, or other results: upload export/",
        Setting.INPUTS,
        Setting.OUTPUT_DIRECTORY,
        Setting.NO_INGEST,
        Setting.RUN_KEY,
        Setting.REPORT_SLUG);
  }

  @Override
  public boolean takesInputs() {
    return true;
  }

  @Override
  Failures run(ModuleOutputs top, Host host) {
    warnOfFilters(host);
    Console console = host.console();
    Access access = Access.of(host);
    URI server =
        access
            .server()
            .orElseThrow(
                () ->
                    new UserError(
                        "upload needs a server. Set " + Access.URL_VARIABLE + " to its address."));
    List<UploadSource> sources =
        top.settings().get(Setting.INPUTS).isEmpty()
            ? withModulesUnder(top, host).stream().flatMap(UploadCommand::ownOf).toList()
            : named(top);
    if (sources.isEmpty()) {
      throw new UserError(
          "There is nothing to upload in "
              + top.module().show(top.output().directory())
              + ". Measure first, or name folders or files with inputs.");
    }
    if (access.isOff(top.settings())) {
      sources.forEach(
          source ->
              source
                  .uploads()
                  .get()
                  .forEach(upload -> console.info("Would upload " + upload.title() + ".")));
      console.info("Nothing was sent, since this is a dry run.");
    } else {
      new Uploader(access.connect(server), console).deliverAll(sources);
    }
    return Failures.NONE;
  }

  /** What earlier goals could not send, and the last reports. */
  private static Stream<UploadSource> ownOf(ModuleOutputs module) {
    List<PartFolder> unsent = new Unsent(module.module()).all();
    boolean hasReports =
        Stream.ofNullable(module.output().directory().toFile().listFiles())
            .flatMap(Stream::of)
            .map(File::toPath)
            .anyMatch(OutputFolder::isReport);
    return Stream.concat(
        unsent.stream().map(folder -> of(folder, module)),
        hasReports ? Stream.of(of(module.output().json().path(), module)) : Stream.empty());
  }

  private static List<UploadSource> named(ModuleOutputs top) {
    Set<PartFolder> uploads = new LinkedHashSet<>();
    Set<Path> files = new LinkedHashSet<>();
    for (Settings.Mention input : top.settings().get(Setting.INPUTS)) {
      for (Path file :
          top.resultsFiles(
              input, found -> OutputFolder.isReport(found) || PartFolder.isManifest(found))) {
        PartFolder.around(file).ifPresentOrElse(uploads::add, () -> files.add(file));
      }
    }
    return Stream.concat(
            uploads.stream().map(folder -> of(folder, top)),
            files.stream().map(file -> of(file, top)))
        .toList();
  }

  private static UploadSource of(PartFolder folder, ModuleOutputs module) {
    return new UploadSource(
        module.module().show(folder.directory()),
        () -> List.of(folder.read(module.module())),
        () -> new Unsent(module.module()).release(folder));
  }

  private static UploadSource of(Path resultsFile, ModuleOutputs module) {
    Settings settings = module.settings();
    PartBuilder builder =
        new PartBuilder(
            settings.get(Setting.RUN_KEY),
            settings.selection().tasks().reportSlug().orElse(module.module().artifactId()));
    return new UploadSource(
        module.module().show(resultsFile),
        () ->
            builder.pack(
                ReportFiles.read(resultsFile, module.module()),
                OutputFolder.around(resultsFile)
                    .map(folder -> new Attachments(folder, Instant.MIN))),
        () -> {});
  }
}
