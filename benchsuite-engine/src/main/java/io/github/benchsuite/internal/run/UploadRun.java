package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Connection;
import io.github.benchsuite.internal.remote.Unavailable;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.ReportFiles;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.upload.Attachments;
import io.github.benchsuite.internal.upload.Courier;
import io.github.benchsuite.internal.upload.Packer;
import io.github.benchsuite.internal.upload.Parcel;
import io.github.benchsuite.internal.upload.ParcelFolder;
import io.github.benchsuite.internal.upload.Unsent;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The goal that sends what was measured before. The first of the modules is the top one. */
record UploadRun(List<Archive> modules, Access access, Console console) {
  /** Parcels that are read when their turn comes, and what follows their delivery. */
  private record Source(String name, Supplier<List<Parcel>> parcels, Runnable delivered) {}

  void execute() {
    Archive top = modules.get(0);
    URI server =
        access
            .server()
            .orElseThrow(
                () ->
                    new UserError(
                        "upload needs a server. Set " + Access.URL_VARIABLE + " to its address."));
    List<Source> sources =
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
    Connection connection = access.connect(server);
    connection.doubt().ifPresent(console::warn);
    deliver(sources, new Courier(connection, console));
  }

  /** One that is damaged or refused does not hold up the others. */
  private static void deliver(List<Source> sources, Courier courier) {
    List<String> faults = new ArrayList<>();
    for (Source source : sources) {
      try {
        source.parcels().get().forEach(courier::deliver);
        source.delivered().run();
      } catch (Unavailable e) {
        throw e;
      } catch (UserError e) {
        faults.add(source.name() + " is not uploaded. " + e.getMessage());
      }
    }
    if (!faults.isEmpty()) {
      throw new UserError(String.join("\n", faults));
    }
  }

  /** What earlier goals could not send, and the last reports. */
  private static Stream<Source> ownOf(Archive module) {
    List<ParcelFolder> unsent = new Unsent(module.module()).all();
    boolean hasReports =
        Stream.ofNullable(module.output().directory().toFile().listFiles())
            .flatMap(Stream::of)
            .map(File::toPath)
            .anyMatch(OutputFolder::isReport);
    return Stream.concat(
        unsent.stream().map(folder -> of(folder, module)),
        hasReports ? Stream.of(of(module.output().json(), module)) : Stream.empty());
  }

  private static List<Source> named(Archive top) {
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

  private static Source of(ParcelFolder folder, Archive module) {
    return new Source(
        module.module().show(folder.directory()),
        () -> List.of(folder.read(module.module())),
        () -> new Unsent(module.module()).release(folder));
  }

  private static Source of(Path resultsFile, Archive module) {
    Settings settings = module.settings();
    Packer packer =
        new Packer(
            settings.sharing().runKey(),
            settings.selection().tasks().reportSlug().orElse(module.module().artifactId()));
    return new Source(
        module.module().show(resultsFile),
        () ->
            packer.pack(
                ReportFiles.read(resultsFile, module.module()),
                OutputFolder.around(resultsFile)
                    .map(folder -> new Attachments(folder, Instant.MIN))),
        () -> {});
  }
}
