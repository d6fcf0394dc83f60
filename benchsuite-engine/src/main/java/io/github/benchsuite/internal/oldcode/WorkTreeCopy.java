package io.github.benchsuite.internal.oldcode;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.LockFile;
import io.github.benchsuite.internal.git.Checkout;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.host.ProjectFiles;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.system.Shutdown;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Copies the user's files without what a build made of them. The copy has the whole repository, or
 * without one the project's folder. What git ignores may be huge, so of that it has only the inputs
 * of the build, and what is small.
 */
final class WorkTreeCopy {
  private static final Set<String> NEVER_COPIED = Set.of(".git", ".benchsuite");
  private static final int MOST_IGNORED_FILES = 1_000;
  private static final long MOST_IGNORED_BYTES = 64L << 20;

  private final ProjectFiles files;
  private final Path folder;
  private final Optional<ProjectCopy.Overrides> overrides;
  private final Optional<Repository> repository;
  private final Set<String> ignored;
  private final Path root;

  /**
   * The folder that holds the root and all inputs, of which a parent's build file may lie apart.
   */
  private final Path original;

  private WorkTreeCopy(ProjectFiles files, Path folder, Optional<ProjectCopy.Overrides> overrides) {
    this.files = files;
    this.folder = folder;
    this.overrides = overrides;
    this.repository = Repository.tracking(files.projectFile());
    this.ignored = repository.map(Repository::ignoredPaths).orElse(Set.of());
    this.root = repository.map(Repository::top).orElse(files.projectFolder());
    this.original = files.needed().stream().reduce(root, WorkTreeCopy::commonFolder);
  }

  static ProjectCopy into(
      Path folder, ProjectFiles files, Optional<ProjectCopy.Overrides> overrides) {
    return new WorkTreeCopy(files, folder, overrides).write();
  }

  private ProjectCopy write() {
    try {
      copy(root, false);
      for (Path input : files.needed()) {
        copy(input, true);
      }
    } catch (IOException e) {
      throw new UserError("copy this tree into " + folder, e);
    }
    repository.ifPresent(source -> Checkout.lendHead(source, copyOf(root)));
    return new ProjectCopy(
        original,
        folder,
        copyOf(files.projectFile()),
        Optional.of(copyOf(files.moduleFile())),
        false,
        overrides);
  }

  private void copy(Path path, boolean isInput) throws IOException {
    Shutdown.check();
    if (isLeftOut(path) || (!isInput && isIgnored(path) && !isSmallAndNear(path))) {
      return;
    }
    Path copy = copyOf(path);
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      Files.createDirectories(copy);
      for (Path child : childrenOf(path)) {
        copy(child, isInput);
      }
    } else if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS) && Files.exists(path)) {
      Files.createDirectories(requireNonNull(copy.getParent()));
      if (Files.isRegularFile(path)) {
        Files.copy(path, copy, COPY_ATTRIBUTES);
      } else if (Files.isSymbolicLink(path)) {
        Path target = path.toRealPath();
        Files.createSymbolicLink(copy, target.startsWith(root) ? copyOf(target) : target);
      }
    }
  }

  private boolean isLeftOut(Path path) {
    // On the module path, a compiler would prefer a named module's own classes to the overrides.
    return (overrides.isPresent() && path.endsWith("module-info.java"))
        || NEVER_COPIED.contains(String.valueOf(path.getFileName()))
        || path.toString().endsWith(LockFile.SUFFIX)
        || path.equals(folder)
        || files.generated().contains(path);
  }

  private boolean isIgnored(Path path) {
    return ignored.contains(FilenameUtils.separatorsToUnix(root.relativize(path).toString()));
  }

  /** Whether an ignored file or folder is like {@code lib}, and not like {@code node_modules}. */
  private boolean isSmallAndNear(Path path) {
    if (!path.startsWith(files.projectFolder())) {
      return false;
    }
    try (Stream<Path> all = Files.walk(path)) {
      LongSummaryStatistics sizes =
          all.limit(MOST_IGNORED_FILES + 1)
              .mapToLong(file -> file.toFile().length())
              .summaryStatistics();
      return sizes.getCount() <= MOST_IGNORED_FILES && sizes.getSum() <= MOST_IGNORED_BYTES;
    } catch (IOException | UncheckedIOException unreadable) {
      return false;
    }
  }

  private Path copyOf(Path path) {
    return folder.resolve(original.relativize(path));
  }

  private static List<Path> childrenOf(Path directory) throws IOException {
    try (Stream<Path> children = Files.list(directory)) {
      return children.toList();
    }
  }

  private static Path commonFolder(Path folder, Path other) {
    Path parent = folder.getParent();
    return other.startsWith(folder) || parent == null ? folder : commonFolder(parent, other);
  }
}
