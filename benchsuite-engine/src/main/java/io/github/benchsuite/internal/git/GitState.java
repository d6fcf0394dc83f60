package io.github.benchsuite.internal.git;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.system.Program;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The commit that a folder is at, and whether its repository has changes besides. */
public record GitState(String commit, boolean dirty) {
  private static final String COMMIT_LINE = "# branch.oid ";

  /**
   * Returns the state of a module's repository. It is empty outside a repository and before the
   * first commit, and an error if git cannot read the repository.
   *
   * @param ownFolders the module's baselines and history. Adding to those changes no code, so
   *     neither they nor their like in another module count.
   */
  public static Optional<GitState> of(Path module, Path... ownFolders) {
    return Repository.find(module).flatMap(repository -> of(repository, module, ownFolders));
  }

  /** Asks for a state that the caller can do without, so that git's refusal is only a warning. */
  public static Optional<GitState> orWarn(Supplier<Optional<GitState>> state, Console console) {
    try {
      return state.get();
    } catch (UserError refusal) {
      console.warn("No commit is recorded. " + refusal.getMessage());
      return Optional.empty();
    }
  }

  private static Optional<GitState> of(Repository repository, Path module, Path[] ownFolders) {
    // Without its optional locks, git status leaves the user's index as it is.
    List<String> command =
        new ArrayList<>(
            List.of(
                "--no-optional-locks",
                "status",
                "--porcelain=v2",
                "--branch",
                "--untracked-files=normal",
                "--",
                ".",
                // These are the locks and the staged classes of builds that are at work.
                ":(exclude,glob)**/*.benchsuite-*",
                ":(exclude,glob)**/.benchsuite-*/**"));
    for (Path own : ownFolders) {
      (own.startsWith(module) ? Optional.of(module.relativize(own)) : repository.relativize(own))
          .map(folder -> folder.toString().replace(File.separatorChar, '/'))
          .filter(folder -> !folder.isEmpty())
          .ifPresent(folder -> command.add(":(exclude,glob)**/" + folder + "/*.json"));
    }
    Program git = repository.git(Map.of(), command.toArray(String[]::new));
    if (!git.succeeded()) {
      throw Repository.unreadable(repository.top(), git);
    }
    List<String> status = git.lines();
    return status.stream()
        .filter(line -> line.matches(COMMIT_LINE + "\\p{XDigit}+"))
        .findFirst()
        .map(
            line ->
                new GitState(
                    line.substring(COMMIT_LINE.length()),
                    status.stream().anyMatch(GitState::isChange)));
  }

  /** A build folder that nobody told git to ignore is not a change to the code. */
  private static boolean isChange(String line) {
    return !line.startsWith("#") && !line.matches("\\? \"?(.*/)?target/\"?");
  }
}
