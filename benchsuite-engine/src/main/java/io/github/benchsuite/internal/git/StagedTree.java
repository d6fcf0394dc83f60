package io.github.benchsuite.internal.git;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.system.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * The work tree as a commit of it would be. It is staged in a temporary index with objects of its
 * own, so the user's repository stays as it is.
 */
public final class StagedTree {
  /**
   * A file that differs from a commit. Its two paths differ if it was moved.
   *
   * @param edited whether its content differs
   */
  public record Change(String oldPath, String newPath, boolean edited) {}

  private final Repository repository;
  private final Path folder;

  private StagedTree(Repository repository, TempFolder folder, List<String> paths) {
    this.repository = repository;
    this.folder = folder.path();
    borrowIndexAndObjects();
    git(List.of(), "add", "--update");
    List<String> present =
        paths.stream().filter(path -> new File(repository.top().toFile(), path).exists()).toList();
    // This fails for what git ignores or cannot add, which no commit would hold, and adds the rest.
    run(present, "add", "--ignore-errors");
  }

  /**
   * Returns the tracked files that differ from a commit, and the untracked ones below the paths.
   */
  public static List<Change> changesSince(
      Repository repository, String commit, List<String> paths) {
    String listing;
    try (TempFolder folder = TempFolder.named("index")) {
      listing =
          new StagedTree(repository, folder, paths)
              .git(List.of(), "diff-index", "--cached", "-z", "--name-status", "-M", "-l0", commit);
    }
    List<Change> changes = new ArrayList<>();
    Iterator<String> fields = Repository.fields(listing).iterator();
    while (fields.hasNext()) {
      String status = fields.next();
      String path = fields.next();
      changes.add(
          new Change(path, status.startsWith("R") ? fields.next() : path, !status.equals("R100")));
    }
    return changes;
  }

  /** Returns what {@link Repository#filesAt} would, if the paths were committed now. */
  static Map<String, String> files(Repository repository, List<String> paths) {
    try (TempFolder folder = TempFolder.named("index")) {
      StagedTree staged = new StagedTree(repository, folder, paths);
      String tree = staged.git(List.of(), "write-tree", "--missing-ok").strip();
      return Repository.objectsByPath(staged.git(paths, "ls-tree", "-rz", tree));
    }
  }

  /** A copy of the real index spares git the hashing of every file that is unchanged. */
  private void borrowIndexAndObjects() {
    Path index = repository.gitPath("index");
    try {
      if (Files.exists(index)) {
        Files.copy(index, folder.resolve("index"), COPY_ATTRIBUTES);
      }
      Files.writeString(
          Files.createDirectories(folder.resolve("objects/info")).resolve("alternates"),
          repository.gitPath("objects") + "\n");
    } catch (IOException e) {
      throw new UserError("copy the index of " + repository.top(), e);
    }
  }

  private String git(List<String> paths, String... command) {
    Program git = run(paths, command);
    if (!git.succeeded()) {
      throw new UserError("Git could not tell what has changed in this tree: " + git.errors());
    }
    return git.output();
  }

  private Program run(List<String> paths, String... command) {
    return repository.gitWithIndex(
        folder.resolve("index"),
        Map.of("GIT_OBJECT_DIRECTORY", folder.resolve("objects").toString()),
        Repository.withPaths(paths, command));
  }
}
