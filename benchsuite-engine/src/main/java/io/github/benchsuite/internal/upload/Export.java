package io.github.benchsuite.internal.upload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.ArtifactInfo;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.protocol.PartInfo;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Reports;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Writes all that a server has of a benchmark as parts, which {@code upload} takes to another. */
public record Export(Queries server, String slug, Path root) {
  /** How much was written. */
  public record Count(String directory, long runs, long parts, long records, long artifacts) {}

  public Count write() {
    List<RunInfo> runs = server.runs(slug, Long.MAX_VALUE).toList();
    long parts = 0;
    long records = 0;
    long artifacts = 0;
    for (RunInfo run : runs) {
      // The parts are asked for first: one that is complete then has all its artifacts.
      List<PartInfo> ofRun = server.run(slug, run.id()).allParts();
      Map<String, List<ArtifactInfo>> files =
          server.artifacts(slug, run.id()).collect(groupingBy(ArtifactInfo::part));
      for (PartInfo part : ofRun) {
        List<ArtifactInfo> own = files.getOrDefault(part.id(), List.of());
        parts++;
        records += write(part, own);
        artifacts += own.size();
      }
    }
    return new Count(root.toString(), runs.size(), parts, records, artifacts);
  }

  /** Returns the number of its records. */
  private long write(PartInfo part, List<ArtifactInfo> artifacts) {
    Manifest manifest = server.manifest(slug, part.id());
    PartFolder folder = PartFolder.in(root, manifest);
    artifacts.forEach(artifact -> server.download(slug, artifact, folder.artifacts()));
    long records = part.records() == 0 ? 0 : writeRecords(manifest, folder.records(manifest));
    if (part.status() == PartInfo.Status.COMPLETE) {
      folder.seal(manifest, server.reports(manifest));
    } else {
      String cause =
          requireNonNullElse(part.progress().error(), "was still running when it was exported.");
      folder.seal(manifest.with(part.progress().failed(cause)), Reports.NONE);
    }
    return records;
  }

  private long writeRecords(Manifest part, Path file) {
    AtomicLong count = new AtomicLong();
    AtomicFile.write(file, "");
    try (PrintWriter out = new PrintWriter(file.toFile(), UTF_8)) {
      server
          .records(part)
          .forEach(
              line -> {
                out.print(Json.inOneLine(line) + "\n");
                count.incrementAndGet();
              });
      if (out.checkError()) {
        throw new IOException("the disk may be full");
      }
    } catch (IOException e) {
      throw new UserError("write " + file, e);
    }
    return count.get();
  }
}
