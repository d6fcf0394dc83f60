package io.github.benchsuite.internal.upload;

import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.remote.Connection;
import io.github.benchsuite.internal.remote.Unencrypted;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.ReportFiles;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Tone;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Streams a goal to the server, and at its end delivers the parts or keeps them for later. */
final class ServerUpload implements GoalUpload {
  /** Some file systems round their times down by as much. */
  private static final Duration FILE_TIME_STEP = Duration.ofSeconds(2);

  private final Supplier<Uploader> uploader;
  private final ModuleLayout module;
  private final Console console;
  private final PartBuilder builder;
  private final Attachments files;
  private Optional<LiveUpload> live = Optional.empty();

  ServerUpload(
      Supplier<Connection> connect,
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
    this.uploader = () -> new Uploader(connect.get(), console);
    try {

      live =
          Optional.of(new LiveUpload(uploader.get(), builder, planned, run, files.folder(), clock));
    } catch (Unencrypted e) {
      throw e;
    } catch (UserError noKey) {
      // The delivery meets it again, and says so.
    }
  }

  @Override
  public ProgressListener listener() {
    return live.map(ProgressListener.class::cast).orElseGet(ProgressListener.Nobody::new);
  }

  @Override
  public void finish(UnaryOperator<Reports> own, List<String> faults) {
    Map<String, Manifest> streamed =
        live.map(LiveUpload::stop).orElse(List.of()).stream()
            .collect(toMap(Manifest::path, part -> part));
    live = Optional.empty();
    try {
      Reports reports = own.apply(ReportFiles.read(files.folder().json().path(), module));
      // What a report shows is held against its own benchmark, and not against the others.
      List<String> unshown = Verdict.of(reports).tone() == Tone.BAD ? List.of() : faults;
      List<UploadSource> all = new ArrayList<>();
      for (UploadPart upload : builder.pack(reports, Optional.of(files))) {
        Manifest part = streamed.getOrDefault(upload.manifest().path(), upload.manifest());
        all.add(kept(upload.with(part.with(part.progress().withFaults(unshown)))));
      }
      uploader.get().deliverAll(all);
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

  @Override
  public void close() {
    live.ifPresent(LiveUpload::abandon);
  }

  /** It is kept first, in case the build is killed while it waits for the server. */
  private UploadSource kept(UploadPart upload) {
    Unsent unsent = new Unsent(module);
    try {
      PartFolder copy = unsent.keep(upload);
      return new UploadSource(upload.title(), () -> List.of(upload), () -> unsent.release(copy));
    } catch (UserError noRoom) {
      return new UploadSource(upload.title(), () -> List.of(upload), () -> {});
    }
  }
}
