package io.github.benchsuite.internal.upload;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.FileGlob;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.report.ReportFiles;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.TaskFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A part on disk. It is an output folder with a manifest, so {@code report} and {@code merge} read
 * it too.
 */
public record PartFolder(Path directory) {
  private static final String MANIFEST = "part.json";

  /** The place of a part among others. */
  static PartFolder in(Path root, Manifest part) {
    return new PartFolder(
        root.resolve(Address.nameFor(part.benchmark()))
            .resolve(Address.nameFor(part.opening().runOf(part.part())))
            .resolve(Address.nameFor(part.part())));
  }

  /** Finds the parts at any depth of a folder. */
  static List<PartFolder> below(Path root) {
    return FileGlob.below(root, PartFolder::isManifest).stream()
        .map(file -> new PartFolder(requireNonNull(file.getParent())))
        .toList();
  }

  public static boolean isManifest(Path file) {
    return file.endsWith(MANIFEST);
  }

  /** The one that a file lies in, if any. */
  public static Optional<PartFolder> around(Path file) {
    return Optional.of(new PartFolder(requireNonNull(file.getParent())))
        .filter(folder -> Files.exists(folder.manifest()));
  }

  public UploadPart read(ModuleLayout module) {
    Manifest part;
    try {
      part = ResultsFile.read(manifest(), module.show(manifest()), Manifest.class, Manifest.FORMAT);
    } catch (ResultsFile.Damaged e) {
      throw new UserError(e.getMessage() + " Export it again, or remove its folder.");
    }
    Map<String, Path> files = new TreeMap<>();
    FileGlob.below(artifacts(), any -> true)
        .forEach(
            file ->
                files.put(
                    artifacts().relativize(file).toString().replace(File.separatorChar, '/'),
                    file));
    files.keySet().removeIf(name -> !Address.isArtifact(name));
    return new UploadPart(
        part,
        ReportFiles.read(output().json().path(), module),
        Optional.of(records(part)).filter(Files::exists),
        files);
  }

  void write(UploadPart upload) {
    upload.records().ifPresent(file -> copy(file, records(upload.manifest())));
    upload.artifacts().forEach((name, file) -> copy(file, artifacts().resolve(name)));
    seal(upload.manifest(), upload.reports());
  }

  /** The manifest comes last, and marks the folder as whole. */
  void seal(Manifest part, Reports reports) {
    output().write(reports);
    AtomicFile.write(manifest(), Json.write(part));
  }

  Path records(Manifest part) {
    return TaskFiles.records(output().tasks(), Address.nameFor(part.benchmark()));
  }

  Path artifacts() {
    return directory.resolve("artifacts");
  }

  private Path manifest() {
    return directory.resolve(MANIFEST);
  }

  private OutputFolder output() {
    return new OutputFolder(directory);
  }

  private static void copy(Path from, Path to) {
    try {
      Files.createDirectories(requireNonNull(to.getParent()));
      Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new UserError("write " + to, e);
    }
  }
}
