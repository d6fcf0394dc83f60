package io.github.benchsuite.internal.upload;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.fork.ForkFolders;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskFiles;
import io.github.benchsuite.internal.results.TaskResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The records, logs and recordings in an output folder.
 *
 * @param since older files are left by other goals
 */
public record Attachments(OutputFolder folder, Instant since) {
  /** Gives each file to one of the parts that were made of these reports. */
  List<UploadPart> addTo(List<UploadPart> uploads, Reports reports) {
    // What lies beside merged or imported results is not theirs.
    if (reports.runs().size() > 1
        || reports.runs().stream().anyMatch(run -> run.importedFrom() != null)) {
      return uploads;
    }
    ForkFolders forks = new ForkFolders(folder.directory());
    List<Path> unclaimed = new ArrayList<>(forks.logs());
    if (reports.comparison().isPresent() || reports.profile().isPresent()) {
      // A profile names its recordings, so those need no check digits.
      Stream<Path> named =
          reports.profile().stream()
              .flatMap(profile -> profile.recordings().stream())
              .map(shown -> forks.recordingFolder().resolve(FilenameUtils.getName(shown)))
              .filter(Files::isRegularFile);
      Stream.concat(forks.recordings().stream(), named).distinct().forEach(unclaimed::add);
    }
    unclaimed.removeIf(file -> Instant.ofEpochMilli(file.toFile().lastModified()).isBefore(since));
    List<List<Path>> claims = new ArrayList<>();
    for (UploadPart upload : uploads) {
      List<Path> own = unclaimed.stream().filter(isClaimedBy(upload)).toList();
      unclaimed.removeAll(Set.copyOf(own));
      claims.add(new ArrayList<>(own));
    }
    // The rest is the module's, and goes with a task benchmark only if there is nothing else.
    IntStream.range(0, uploads.size())
        .boxed()
        .min(Comparator.comparing(index -> slugOf(uploads.get(index)).isPresent()))
        .ifPresent(index -> claims.get(index).addAll(unclaimed));
    return IntStream.range(0, uploads.size())
        .mapToObj(index -> with(uploads.get(index), claims.get(index)))
        .toList();
  }

  private UploadPart with(UploadPart upload, List<Path> files) {
    Map<String, Path> artifacts = new TreeMap<>();
    Stream.concat(
            files.stream(),
            slugOf(upload)
                .map(slug -> TaskFiles.log(folder.tasks(), slug))
                .filter(log -> log.toFile().length() > 0)
                .stream())
        .forEach(
            file ->
                artifacts.put(
                    requireNonNull(file.getParent()).getFileName() + "/" + file.getFileName(),
                    file));
    artifacts.keySet().removeIf(name -> !Address.isArtifact(name));
    return new UploadPart(
        upload.manifest(),
        upload.reports(),
        slugOf(upload).map(slug -> TaskFiles.records(folder.tasks(), slug)).filter(Files::exists),
        artifacts);
  }

  /** A task's files begin with the name of its row, and a profile names its own. */
  private static Predicate<Path> isClaimedBy(UploadPart upload) {
    List<String> names =
        Stream.concat(
                tasksOf(upload).map(row -> ForkFolders.nameFor(row.benchmarkId())),
                upload.reports().profile().stream()
                    .flatMap(profile -> profile.recordings().stream())
                    .map(FilenameUtils::getName))
            .toList();
    return file -> names.stream().anyMatch(String.valueOf(file.getFileName())::startsWith);
  }

  private static Optional<String> slugOf(UploadPart upload) {
    return tasksOf(upload).map(Row::baseName).findFirst();
  }

  private static Stream<Row> tasksOf(UploadPart upload) {
    return TaskResult.rowsAmong(upload.reports().rows()).stream();
  }
}
