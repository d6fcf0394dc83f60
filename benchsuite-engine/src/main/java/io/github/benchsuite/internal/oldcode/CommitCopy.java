package io.github.benchsuite.internal.oldcode;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.internal.git.Checkout;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.git.StagedTree;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.host.ProjectFiles;
import io.github.benchsuite.internal.message.UserError;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Checks a commit out, and finds the project and the module in it, wherever they lay then. */
final class CommitCopy {
  private final Repository repository;
  private final String commit;
  private final ProjectFiles files;
  private final Path folder;

  private CommitCopy(Repository repository, String commit, ProjectFiles files, Path folder) {
    this.repository = repository;
    this.commit = commit;
    this.files = files;
    this.folder = folder;
  }

  /** It is empty if the commit has neither the project nor the module. */
  static Optional<ProjectCopy> into(
      Path folder, Repository repository, String commit, ProjectFiles files) {
    return new CommitCopy(repository, commit, files, folder).write();
  }

  private Optional<ProjectCopy> write() {
    Path projectFile = copyOf(files.projectFile());
    Checkout.write(repository, commit, folder);
    Optional<Path> moduleFile =
        Optional.of(copyOf(files.moduleFile())).filter(Files::exists).or(this::formerModuleFile);
    return Optional.of(projectFile)
        .filter(Files::exists)
        .or(
            () ->
                moduleFile.flatMap(
                    file -> buildFilesAbove(file.toFile()).reduce((inner, outer) -> outer)))
        .map(
            found ->
                new ProjectCopy(
                    repository.top(), folder, found, moduleFile, true, Optional.empty()));
  }

  /**
   * The build file of the module from which most of this one's sources came, and over a quarter of
   * them. Build files have no say, since those of unrelated modules look alike to git.
   */
  private Optional<Path> formerModuleFile() {
    List<String> sources =
        repository.pathsOf(
            files.inputs().stream()
                .filter(input -> input.startsWith(files.moduleFolder()) && Files.isDirectory(input))
                .toList());
    List<StagedTree.Change> arrivals =
        StagedTree.changesSince(repository, commit, sources).stream()
            .filter(
                change ->
                    sources.stream().anyMatch(path -> change.newPath().startsWith(path + "/")))
            .toList();
    Map<Path, Long> votes =
        arrivals.stream()
            .filter(change -> !change.oldPath().equals(change.newPath()))
            .flatMap(
                change -> buildFilesAbove(new File(folder.toFile(), change.oldPath())).limit(1))
            .collect(groupingBy(file -> file, TreeMap::new, counting()));
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(most -> 4 * most.getValue() > arrivals.size())
        .map(Map.Entry::getKey);
  }

  /**
   * The build files in the folders around a file of the copy, the nearest first. A {@code Path}
   * would refuse a name that the locale cannot spell.
   */
  private Stream<Path> buildFilesAbove(File file) {
    String name = String.valueOf(files.moduleFile().getFileName());
    File outside = folder.toFile().getParentFile();
    return Stream.iterate(
            file.getParentFile(), above -> !above.equals(outside), File::getParentFile)
        .map(above -> new File(above, name))
        .filter(File::exists)
        .map(File::toPath);
  }

  private Path copyOf(Path buildFile) {
    return folder.resolve(
        repository
            .relativize(buildFile)
            .orElseThrow(
                () ->
                    new UserError(
                        buildFile
                            + " lies outside the repository "
                            + repository.top()
                            + ", so no commit holds the whole project. Compare with a baseline.")));
  }
}
