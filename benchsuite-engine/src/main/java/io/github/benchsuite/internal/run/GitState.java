package io.github.benchsuite.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The commit that a folder is at, and whether its repository has changes besides. */
record GitState(String commit, boolean dirty) {
  private static final String COMMIT_LINE = "# branch.oid ";

  /** Empty without git, outside a repository, and before the first commit. */
  static Optional<GitState> of(Path directory) {
    // Without its optional locks, git status leaves the user's index as it is.
    List<String> status =
        Tool.lines(
            directory,
            "git",
            "--no-optional-locks",
            "status",
            "--porcelain=v2",
            "--branch",
            "--untracked-files=normal");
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
