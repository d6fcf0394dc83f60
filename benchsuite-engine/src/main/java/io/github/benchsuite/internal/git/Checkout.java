package io.github.benchsuite.internal.git;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Copies of a repository in other folders. They are no {@code git worktree}, which would leave an
 * entry in the user's repository when a build is killed.
 */
public final class Checkout {
  private static final Pattern SUBMODULE =
      Pattern.compile("160000 commit (\\p{XDigit}+)\t([^\0]+)");

  private Checkout() {}

  /** Writes a commit's files, and those of its submodules, into an empty folder. */
  public static void write(Repository source, String commit, Path folder) {
    lendHistory(source, commit, folder);
    // The user's repository writes the files, since only it can fetch what a partial clone lacks.
    require(
        commit,
        source.gitWithIndex(
            folder.resolve(".git/index"),
            Map.of(),
            "--work-tree=" + folder,
            "read-tree",
            "--reset",
            "-u",
            "--no-recurse-submodules",
            commit));
    Matcher submodule = SUBMODULE.matcher(source.git(Map.of(), "ls-tree", "-rz", commit).output());
    while (submodule.find()) {
      Path inner = source.top().resolve(submodule.group(2));
      if (Files.exists(inner.resolve(".git"))) {
        writeSubmodule(inner, submodule.group(1), folder.resolve(submodule.group(2)));
      }
    }
  }

  /** A shallow submodule has only today's commit, and fetching another is the user's to do. */
  private static void writeSubmodule(Path submodule, String commit, Path folder) {
    Repository source = Repository.around(submodule);
    if (source.findCommit(commit).isEmpty()) {
      throw new UserError(
          "The submodule "
              + submodule
              + " lacks its commit "
              + commit
              + ", which the old code needs. Get it with: git -C \""
              + submodule
              + "\" fetch origin "
              + commit
              + " (in GitHub Actions, check out with fetch-depth: 0).");
    }
    write(source, commit, folder);
  }

  /** Makes a copy of the work tree look to git as the work tree does, if there is a commit yet. */
  public static void lendHead(Repository source, Path folder) {
    source
        .findCommit("HEAD")
        .ifPresent(
            head -> {
              lendHistory(source, head, folder);
              require(head, Program.run(folder, "git", "read-tree", head));
            });
  }

  /**
   * Builds often ask git for their version or for what changed since a branch, so the folder
   * becomes a repository with the source's objects and refs.
   */
  private static void lendHistory(Repository source, String commit, Path folder) {
    String hash = source.line("rev-parse", "--show-object-format").orElse("sha1");
    // Git may be set to keep refs in a reftable, and would then ignore packed-refs.
    require(
        commit,
        Program.run(
            folder,
            Map.of("GIT_DEFAULT_REF_FORMAT", "files"),
            List.of("git", "init", "--quiet", "--object-format=" + hash)));
    Path shallow = source.gitPath("shallow");
    try {
      Files.writeString(
          folder.resolve(".git/objects/info/alternates"), source.gitPath("objects") + "\n");
      Files.writeString(
          folder.resolve(".git/packed-refs"),
          source.git(Map.of(), "for-each-ref", "--format=%(objectname) %(refname)").output());
      if (Files.exists(shallow)) {
        Files.copy(shallow, folder.resolve(".git/shallow"));
      }
    } catch (IOException e) {
      throw new UserError("check out " + commit, e);
    }
    require(commit, Program.run(folder, "git", "update-ref", "--no-deref", "HEAD", commit));
  }

  private static void require(String commit, Program git) {
    if (!git.succeeded()) {
      throw new UserError("Git could not check out " + commit + ": " + git.errors());
    }
  }
}
