package io.github.benchsuite.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.ArtifactInfo;
import io.github.benchsuite.internal.protocol.BenchmarkInfo;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.TaskLine;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** What can be asked of a server. A run is named by its id or by its key. */
public record Queries(Connection connection) {
  private static final long ALL = Long.MAX_VALUE;

  public Identity identity() {
    return connection.get(Address.API + "/me", Identity.class);
  }

  /** Lists the benchmarks that a module has sent to, or all if it has no name. */
  public Stream<BenchmarkInfo> benchmarks(String module) {
    String filter = module.isEmpty() ? "" : "?module=" + URLEncoder.encode(module, UTF_8);
    return connection.list(Address.API + "/benchmarks" + filter, ALL, BenchmarkInfo.class);
  }

  /** The newest first. */
  public Stream<RunInfo> runs(String slug, long most) {
    return connection.list(Address.API + Address.ofBenchmark(slug) + "/runs", most, RunInfo.class);
  }

  public RunInfo run(String slug, String run) {
    return connection.get(Address.API + Address.ofRun(slug, run), RunInfo.class);
  }

  /** Returns the merged reports of a run's parts. */
  public Reports reports(String slug, String run) {
    return connection.get(Address.API + Address.ofRun(slug, run) + "/reports", Reports.class);
  }

  public Stream<ArtifactInfo> artifacts(String slug, String run) {
    return connection.list(
        Address.API + Address.ofRun(slug, run) + "/artifacts", ALL, ArtifactInfo.class);
  }

  /** Writes an artifact into a folder, and returns the file. */
  public Path download(String slug, ArtifactInfo artifact, Path folder) {
    if (!Address.isArtifact(artifact.name())) {
      throw new UserError(
          connection.server() + " named an artifact with a path that could leave " + folder + ".");
    }
    Path file = folder.resolve(artifact.name());
    byte[] content = connection.download(Address.ofArtifact(slug, artifact));
    try {
      if (Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), content)) {
        throw new UserError(
            file + " is there already, with other content. Move it, or choose another --out.");
      }
    } catch (IOException e) {
      throw new UserError("read " + file, e);
    }
    AtomicFile.write(file, content);
    return file;
  }

  /** The results of the newest runs, as far as timelines need them. */
  public Stream<Results> history(String slug, long most) {
    return connection.list(
        Address.API + Address.ofBenchmark(slug) + "/history", most, Results.class);
  }

  public Manifest manifest(String slug, String part) {
    return connection.get(Address.ofPart(slug, part), Manifest.class);
  }

  /** As they were sent. */
  public Reports reports(Manifest part) {
    return connection.get(part.path() + "/reports", Reports.class);
  }

  public Stream<TaskLine> records(Manifest part) {
    return connection.list(part.path() + "/records", ALL, TaskLine.class);
  }
}
