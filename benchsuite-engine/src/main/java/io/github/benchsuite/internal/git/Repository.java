package io.github.benchsuite.internal.git;

import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A git work tree, by the real path of its top folder. */
public record Repository(Path top) {
  private static final String DEEPEN =
      " This is a shallow clone. Fetch the rest with: git fetch --unshallow origin"
          + " \"+refs/heads/*:refs/remotes/origin/*\" (in GitHub Actions, check out with fetch-depth: 0).";

  /** The repository that a folder lies in. It is an error if there is none, or no git. */
  public static Repository around(Path directory) {
    Program git = Program.run(directory, "git", "rev-parse", "--show-toplevel");
    if (!git.succeeded()) {
      throw new UserError("Git finds no repository at " + directory + ": " + git.errors());
    }
    return new Repository(Path.of(git.lines().get(0)));
  }

  /** The full hash of the commit that a ref names. */
  public String commit(String ref) {
    return line("rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}")
        .orElseThrow(() -> new UserError("Git knows no commit \"" + ref + "\"." + whyUnknown(ref)));
  }

  /** The last commit that {@code HEAD} and a ref have in common. */
  public String mergeBase(String ref) {
    return line("merge-base", commit("HEAD"), commit(ref))
        .orElseThrow(
            () ->
                new UserError(
                    "HEAD and "
                        + ref
                        + " have no commit in common."
                        + (isShallow() ? DEEPEN : " Compare with git:" + ref + " instead.")));
  }

  /** Whether a commit is another, or one of its ancestors. */
  public boolean leadsTo(String earlier, String later) {
    return git(Map.of(), "merge-base", "--is-ancestor", earlier, later).succeeded();
  }

  /**
   * The commits that descend from one and lead to another, oldest first, each with its parents. A
   * branch that forked earlier lacks what the first has gained since, and so counts only by its
   * merge.
   */
  public Map<String, List<String>> between(String earlier, String later) {
    Map<String, List<String>> parents = new LinkedHashMap<>();
    for (String line :
        git(
                Map.of(),
                "rev-list",
                "--ancestry-path",
                "--parents",
                "--topo-order",
                "--reverse",
                later,
                "^" + earlier,
                "--")
            .lines()) {
      List<String> hashes = List.of(line.split(" ", -1));
      parents.put(hashes.get(0), hashes.subList(1, hashes.size()));
    }
    return parents;
  }

  /** The first line of a commit's message. */
  public String subject(String commit) {
    return line(
            "show",
            "--no-patch",
            "--no-show-signature",
            "--encoding=UTF-8",
            "--format=%s",
            commit,
            "--")
        .orElse("");
  }

  /**
   * What to do about commits that are missing, if the clone is a shallow one, and otherwise
   * nothing.
   */
  public String adviceOnDepth() {
    return isShallow() ? DEEPEN : "";
  }

  /** Where a file or folder of the work tree lies below the top. */
  public Optional<Path> relativize(Path path) {
    try {
      Path real = path.toFile().getCanonicalFile().toPath();
      return real.startsWith(top) ? Optional.of(top.relativize(real)) : Optional.empty();
    } catch (IOException e) {
      throw new UserError("find " + path, e);
    }
  }

  Optional<String> line(String... arguments) {
    return git(Map.of(), arguments).lines().stream().findFirst();
  }

  Program git(Map<String, String> variables, String... arguments) {
    return Program.run(
        top, variables, Stream.concat(Stream.of("git"), Stream.of(arguments)).toList());
  }

  private String whyUnknown(String ref) {
    List<String> refs = git(Map.of(), "for-each-ref", "--format=%(refname:short)").lines();
    if (refs.contains("origin/" + ref)) {
      return " Did you mean \"origin/" + ref + "\"?";
    }
    if (isShallow()) {
      return DEEPEN;
    }
    return Suggestions.nearest(ref, refs)
        .map(nearest -> " Did you mean \"" + nearest + "\"?")
        .orElse(" If it is on a remote, get it with git fetch.");
  }

  private boolean isShallow() {
    return line("rev-parse", "--is-shallow-repository").orElse("").equals("true");
  }
}
