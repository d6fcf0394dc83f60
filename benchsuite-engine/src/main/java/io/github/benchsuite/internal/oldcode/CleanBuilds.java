package io.github.benchsuite.internal.oldcode;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.fork.ForkFolders;
import io.github.benchsuite.internal.fork.ForkLog;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.host.BuildOutput;
import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Run;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Builds one module from nothing, in a temporary copy of its project. Each side of a verdict is
 * what such a build would run, of a commit or of this tree.
 */
public final class CleanBuilds {
  private final ModuleLayout module;
  private final Optional<Builds> builds;
  private final Path outputDirectory;
  private final Secrets secrets;
  private final Console console;
  private final Snapshots snapshots;

  public CleanBuilds(
      ModuleLayout module,
      Optional<Builds> builds,
      Path outputDirectory,
      Secrets secrets,
      Console console) {
    this.module = module;
    this.builds = builds;
    this.outputDirectory = outputDirectory;
    this.secrets = secrets;
    this.console = console;
    this.snapshots = new Snapshots(module.directory());
  }

  /** Builds this tree with its uncommitted changes, in place of output that is not clean. */
  public Code ofWorkTree(BuildOutput distrusted) {
    String why =
        distrusted == BuildOutput.MISSING
            ? "This build left some sources without classes."
            : "This build reused files of an earlier one.";
    console.info(why + " Building this tree in a temporary folder");
    try {
      return ofWorkTree("this-tree", Optional.empty());
    } catch (UserError e) {
      throw new UserError(why + " " + e.getMessage() + " After mvn clean, no copy is needed.");
    }
  }

  /** The code at a commit, from the cache if it is there. It is empty if the module is newer. */
  public Optional<Code> ofCommit(String commit) {
    String key = "clean build of " + commit + " " + builds().recipe();
    return snapshots.find(key).or(() -> buildCommit(commit, key));
  }

  /** The repository that holds the module. */
  public Repository repository() {
    return Repository.around(module.directory());
  }

  public ModuleLayout module() {
    return module;
  }

  public Snapshots snapshots() {
    return snapshots;
  }

  public Console console() {
    return console;
  }

  /** Returns the build tool. It is an error if there is none. */
  public Builds builds() {
    return builds.orElseThrow(
        () ->
            new UserError(
                "Only Maven can build other code. Save a baseline there before you make the bundle, which takes it along with its code."));
  }

  StagedClasses staged() {
    return new StagedClasses(outputDirectory);
  }

  Code ofWorkTree(String name, Optional<ProjectCopy.Overrides> overrides) {
    try (TempFolder folder = TempFolder.named("checkout")) {
      ProjectCopy copy = WorkTreeCopy.into(folder.path(), builds().files(), overrides);
      Code built =
          build(copy, "A copy of this tree", name)
              .orElseThrow(() -> new UserError("A copy of this tree lacks this module."));
      return staged().keep(name, built, copy);
    }
  }

  private Optional<Code> buildCommit(String ref, String key) {
    Repository repository = repository();
    String commit = repository.commit(ref);
    String label = Run.abbreviate(commit);
    try (TempFolder folder = TempFolder.named("checkout")) {
      Optional<ProjectCopy> copy =
          CommitCopy.into(folder.path(), repository, commit, builds().files());
      copy.ifPresent(any -> console.info("Building commit " + label + " in a temporary folder"));
      return copy.flatMap(found -> build(found, "Commit " + label, label))
          .map(built -> snapshots.keep(key, built));
    }
  }

  private Optional<Code> build(ProjectCopy copy, String subject, String logName) {
    Builds.Result outcome = builds().build(copy);
    if (outcome instanceof Builds.Failed failed) {
      throw new UserError(
          subject
              + " does not build: "
              + failed.cause().replace(copy.folder() + File.separator, "")
              + " Its output is in "
              + ForkLog.keep(
                  "build-" + logName,
                  failed.output(),
                  module,
                  new ForkFolders(outputDirectory),
                  secrets)
              + ".");
    }
    if (outcome instanceof Builds.Built built) {
      return Optional.of(built.code());
    }
    // Git must agree that the module is not there, or a build that missed it would pass for new.
    Optional<Path> moduleFile = copy.moduleFile();
    if (moduleFile.isPresent()) {
      throw new UserError(
          subject
              + " has "
              + copy.folder().relativize(moduleFile.get())
              + ", but its build leaves that module out. Compare with a commit that builds it.");
    }
    return Optional.empty();
  }
}
