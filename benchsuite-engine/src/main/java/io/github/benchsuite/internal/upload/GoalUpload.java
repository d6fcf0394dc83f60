package io.github.benchsuite.internal.upload;

import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Unencrypted;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.ReportFiles;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Tone;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * One goal's link to the server, if there is one. It streams the goal's progress, and at the end
 * delivers the parts or keeps them for later. No trouble with the server fails the build, and none
 * loses a result.
 */
public final class GoalUpload implements AutoCloseable {

  /** Some file systems round their times down by as much. */
  private static final Duration FILE_TIME_STEP = Duration.ofSeconds(2);

  private final ModuleLayout module;
  private final Console console;
  private final PartBuilder builder;
  private final Attachments files;
  private Optional<Consumer<List<UploadSource>>> delivery = Optional.empty();
  private Optional<LiveUpload> live = Optional.empty();

  public GoalUpload(
      Access access,
      ModuleLayout module,
      Settings settings,
      PlannedWork planned,
      Run run,
      Console console,
      Clock clock) {
    this.module = module;
    this.console = console;
    this.builder = new PartBuilder(settings.get(Setting.RUN_KEY), module.artifactId());
    this.files =
        new Attachments(
            new OutputFolder(settings.outputDirectory()), clock.instant().minus(FILE_TIME_STEP));
    Optional<URI> server = access.serverUnlessOff(settings);
    try {
      Optional<Uploader> uploader =
          server.map(found -> new Uploader(access.connect(found), console));
      delivery = uploader.map(connected -> connected::deliverAll);
      live =
          uploader.map(
              connected -> new LiveUpload(connected, builder, planned, run, files.folder(), clock));
    } catch (Unencrypted e) {
      throw e;
    } catch (UserError noKey) {
      // That is said at the end, once the parts are kept.
      delivery =
          Optional.of(
              parts -> {
                throw noKey;
              });
    }
  }

  public ProgressListener listener() {
    return live.map(ProgressListener.class::cast).orElseGet(ProgressListener.Nobody::new);
  }

  /**
   * Sends those of the output folder's reports that the goal wrote. The faults will fail the build.
   */
  public void finish(UnaryOperator<Reports> own, List<String> faults) {
    Map<String, Manifest> streamed =
        live.map(LiveUpload::stop).orElse(List.of()).stream()
            .collect(toMap(Manifest::path, part -> part));
    live = Optional.empty();
    try {
      delivery.ifPresent(server -> server.accept(keepParts(own, faults, streamed)));
    } catch (UserError e) {
      Unsent unsent = new Unsent(module);
      console.warn(
          "The upload failed. "
              + e.getMessage()
              + " The local reports are kept"
              + (unsent.all().isEmpty()
                  ? ""
                  : ", and a copy waits in " + module.show(unsent.directory()))
              + ". Send them with "
              + module.spelling().command("upload")
              + ".");
    }
  }

  /** Tells the server that the goal has failed, unless it was finished. */
  @Override
  public void close() {
    live.ifPresent(LiveUpload::abandon);
  }

  /** The parts are kept first, in case the build is killed while it waits for the server. */
  private List<UploadSource> keepParts(
      UnaryOperator<Reports> own, List<String> faults, Map<String, Manifest> streamed) {
    Reports reports = own.apply(ReportFiles.read(files.folder().json().path(), module));
    // What a report shows is held against its own benchmark, and not against the others.
    List<String> unshown = Verdict.of(reports).tone() == Tone.BAD ? List.of() : faults;
    List<UploadSource> all = new ArrayList<>();
    for (UploadPart upload : builder.pack(reports, Optional.of(files))) {
      Manifest part = streamed.getOrDefault(upload.manifest().path(), upload.manifest());
      all.add(keep(upload.with(part.with(part.progress().withFaults(unshown)))));
    }
    return all;
  }

  private UploadSource keep(UploadPart upload) {
    Unsent unsent = new Unsent(module);
    try {
      PartFolder copy = unsent.keep(upload);
      return new UploadSource(upload.title(), () -> List.of(upload), () -> unsent.release(copy));
    } catch (UserError noRoom) {
      return new UploadSource(upload.title(), () -> List.of(upload), () -> {});
    }
  }
}
