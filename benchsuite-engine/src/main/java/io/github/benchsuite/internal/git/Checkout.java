package io.github.benchsuite.internal.git;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/**
 * A commit's files in a temporary folder. It is no {@code git worktree}, which would leave an entry
 * in the user's repository when a build is killed.
 */
public record Checkout(Path directory) implements AutoCloseable {
  private static final Pattern SUBMODULE =
      Pattern.compile("160000 commit (\\p{XDigit}+)\t([^\0]+)");

  public static Checkout of(Repository source, String commit) {
    try {
      Checkout checkout =
          new Checkout(Files.createTempDirectory("benchsuite-checkout-").toRealPath());
      try {
        copy(source, commit, checkout.directory);
        return checkout;
      } catch (IOException | UserError e) {
        checkout.close();
        throw e;
      }
    } catch (IOException e) {
      throw new UserError("check out " + commit, e);
    }
  }

  private static void copy(Repository source, String commit, Path folder) throws IOException {
    lendHistory(source, commit, folder);
    // The user's repository writes the files, since only it can fetch what a partial clone lacks.
    require(
        commit,
        source.git(
            Map.of("GIT_INDEX_FILE", folder.resolve(".git/index").toString()),
            "-c",
            "core.sparseCheckout=false",
            "-c",
            "core.splitIndex=false",
            "-c",
            "core.fsmonitor=false",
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
        copy(new Repository(inner), submodule.group(1), folder.resolve(submodule.group(2)));
      }
    }
  }

  /** Builds often ask git for their version, so the folder is a repository on borrowed objects. */
  private static void lendHistory(Repository source, String commit, Path folder)
      throws IOException {
    String hash = source.line("rev-parse", "--show-object-format").orElse("sha1");
    require(commit, Program.run(folder, "git", "init", "--quiet", "--object-format=" + hash));
    Path theirs = source.top().resolve(source.line("rev-parse", "--git-common-dir").orElseThrow());
    Files.writeString(
        folder.resolve(".git/objects/info/alternates"), theirs.resolve("objects") + "\n");
    if (Files.exists(theirs.resolve("shallow"))) {
      Files.copy(theirs.resolve("shallow"), folder.resolve(".git/shallow"));
    }
    require(commit, Program.run(folder, "git", "update-ref", "--no-deref", "HEAD", commit));
  }

  private static void require(String commit, Program git) {
    if (!git.succeeded()) {
      throw new UserError("Git could not check out " + commit + ": " + git.errors());
    }
  }

  @Override
  public void close() {
    try {
      PathUtils.deleteDirectory(directory, StandardDeleteOption.OVERRIDE_READ_ONLY);
    } catch (IOException e) {
      throw new UserError("remove " + directory, e);
    }
  }
}
