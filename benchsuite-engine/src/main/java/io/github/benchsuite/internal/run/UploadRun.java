package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.ReportFiles;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.upload.Attachments;
import io.github.benchsuite.internal.upload.Consignment;
import io.github.benchsuite.internal.upload.Courier;
import io.github.benchsuite.internal.upload.Packer;
import io.github.benchsuite.internal.upload.ParcelFolder;
import io.github.benchsuite.internal.upload.Unsent;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The goal that sends what was measured before. The first of the modules is the top one. */
record UploadRun(List<Archive> modules, Access access, Console console) {
  void execute() {
    Archive top = modules.get(0);
    URI server =
        access
            .server()
            .orElseThrow(
                () ->
                    new UserError(
                        "upload needs a server. Set " + Access.URL_VARIABLE + " to its address."));
    List<Consignment> sources =
        top.settings().gathering().inputs().isEmpty()
            ? modules.stream().flatMap(UploadRun::ownOf).toList()
            : named(top);
    if (sources.isEmpty()) {
      throw new UserError(
          "There is nothing to upload in "
              + top.module().show(top.output().directory())
              + ". Measure first, or name folders or files with inputs.");
    }
    if (access.isOff(top.settings().sharing())) {
      sources.forEach(
          source ->
              source
                  .parcels()
                  .get()
                  .forEach(parcel -> console.info("Would upload " + parcel.title() + ".")));
      console.info("Nothing was sent, since this is a dry run.");
      return;
    }
    new Courier(access.connect(server), console).deliverAll(sources);
  }

  /** What earlier goals could not send, and the last reports. */
  private static Stream<Consignment> ownOf(Archive module) {
    List<ParcelFolder> unsent = new Unsent(module.module()).all();
    boolean hasReports =
        Stream.ofNullable(module.output().directory().toFile().listFiles())
            .flatMap(Stream::of)
            .map(File::toPath)
            .anyMatch(OutputFolder::isReport);
    return Stream.concat(
        unsent.stream().map(folder -> of(folder, module)),
        hasReports ? Stream.of(of(module.output().json().path(), module)) : Stream.empty());
  }

  private static List<Consignment> named(Archive top) {
    Set<ParcelFolder> parcels = new LinkedHashSet<>();
    Set<Path> files = new LinkedHashSet<>();
    for (Settings.Mention input : top.settings().gathering().inputs()) {
      for (Path file :
          top.resultsFiles(
              input, found -> OutputFolder.isReport(found) || ParcelFolder.isManifest(found))) {
        ParcelFolder.around(file).ifPresentOrElse(parcels::add, () -> files.add(file));
      }
    }
    return Stream.concat(
            parcels.stream().map(folder -> of(folder, top)),
            files.stream().map(file -> of(file, top)))
        .toList();
  }

  private static Consignment of(ParcelFolder folder, Archive module) {
    return new Consignment(
        module.module().show(folder.directory()),
        () -> List.of(folder.read(module.module())),
        () -> new Unsent(module.module()).release(folder));
  }

  private static Consignment of(Path resultsFile, Archive module) {
    Settings settings = module.settings();
    Packer packer =
        new Packer(
            settings.sharing().runKey(),
            settings.selection().tasks().reportSlug().orElse(module.module().artifactId()));
    return new Consignment(
        module.module().show(resultsFile),
        () ->
            packer.pack(
                ReportFiles.read(resultsFile, module.module()),
                OutputFolder.around(resultsFile)
                    .map(folder -> new Attachments(folder, Instant.MIN))),
        () -> {});
  }
}
