package io.github.benchsuite.internal.oldcode;

import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.git.Checkout;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.ModuleLayout;
import io.github.benchsuite.internal.settings.Reference;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds one module's code as it was, building it if no snapshot has it. */
public record OldCode(
    ModuleLayout module, Snapshots snapshots, Builds builds, Launcher launcher, Console console) {

  /** The full hash of the commit that {@code against} means. */
  public String resolve(Reference.Commit reference) {
    Repository repository = Repository.around(module.directory());
    return reference.mergeBase()
        ? repository.mergeBase(reference.ref())
        : repository.commit(reference.ref());
  }

  /** The code at a commit, or empty if the module did not exist then. */
  public Optional<Code> at(String commit) {
    String key = "commit " + commit + " " + builds.recipe();
    return snapshots.find(key).or(() -> build(commit, key));
  }

  private Optional<Code> build(String commit, String key) {
    Repository repository = Repository.around(module.directory());
    Path projectFile =
        repository
            .relativize(builds.projectFile())
            .orElseThrow(
                () ->
                    new UserError(
                        builds.projectFile()
                            + " lies outside the repository "
                            + repository.top()
                            + ", so no commit holds the whole project. Compare with a baseline."));
    try (Checkout checkout = Checkout.of(repository, repository.commit(commit))) {
      Path copy = checkout.directory().resolve(projectFile);
      if (!Files.exists(copy)) {
        return Optional.empty();
      }
      console.info("Building commit " + Run.abbreviate(commit) + " in a temporary folder");
      Builds.Outcome outcome = builds.build(copy);
      if (outcome instanceof Builds.Failed failed) {
        String log = launcher.keepLog("build-" + Run.abbreviate(commit), failed.output());
        throw new UserError(
            "Commit "
                + Run.abbreviate(commit)
                + " does not build: "
                + failed.cause().replace(checkout.directory() + File.separator, "")
                + " Its output is in "
                + log
                + ".");
      }
      return outcome instanceof Builds.Built built
          ? Optional.of(snapshots.keep(key, built.code()))
          : Optional.empty();
    }
  }
}
