package io.github.benchsuite.internal.oldcode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.files.LockFile;
import io.github.benchsuite.internal.host.ClasspathEntry;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A module's cache of old code. A snapshot is a list of classpath entries, and each entry is stored
 * once, under the digest of its content, however many snapshots have it.
 */
public final class Snapshots {
  private static final long MAX_BYTES = 1L << 30;
  private static final int MAX_SNAPSHOTS = 50;
  private static final int DIGEST_LENGTH = 24;
  private static final String LIST = ".classpath";

  private final KeptFolder kept;
  private final Path folder;
  private final long maxBytes;

  /** This build may be about to run these, so they stay whatever their size. */
  private final Set<Path> inUse = new HashSet<>();

  public Snapshots(Path moduleDirectory) {
    this(moduleDirectory, MAX_BYTES);
  }

  Snapshots(Path moduleDirectory, long maxBytes) {
    this.kept = new KeptFolder(moduleDirectory);
    this.folder = kept.resolve("snapshots");
    this.maxBytes = maxBytes;
  }

  /** The key for the code that a run measured. */
  public static String keyOfRun(String runId) {
    return "run " + runId;
  }

  /** Copies code into the cache, drops what was used longest ago, and returns the copy. */
  public Code keep(String key, Code code) {
    kept.hideFromGit();
    // Another build would take entries that are on no list yet for unused ones.
    return LockFile.inTurn(folder, () -> add(key, code));
  }

  private Code add(String key, Code code) {
    try {
      List<String> entries = new ArrayList<>();
      for (Path entry : code.classpath()) {
        entries.add(store(entry));
      }
      AtomicFile.write(listOf(key), String.join("\n", entries));
      inUse.add(listOf(key));
      evict();
      return Code.of(entries.stream().map(folder::resolve).toList());
    } catch (IOException e) {
      throw new UserError("keep a snapshot of the code in " + folder, e);
    }
  }

  /** The code that was kept under a key, unless any of it has since been changed or removed. */
  public Optional<Code> find(String key) {
    try {
      List<Path> entries = entriesOf(listOf(key));
      for (Path entry : entries) {
        if (!entry.equals(placeOf(entry))) {
          return Optional.empty();
        }
      }
      Files.setLastModifiedTime(listOf(key), FileTime.from(Instant.now()));
      inUse.add(listOf(key));
      return entries.isEmpty() ? Optional.empty() : Optional.of(Code.of(entries));
    } catch (IOException | UserError absent) {
      return Optional.empty();
    }
  }

  private String store(Path entry) throws IOException {
    Path copy = placeOf(entry);
    if (!Files.exists(copy) || !copy.equals(placeOf(copy))) {
      Folders.remove(copy);
      new ClasspathEntry(entry).copyTo(copy);
    }
    return folder.relativize(copy).toString();
  }

  /** An entry keeps its name, since some libraries read their version from it. */
  private Path placeOf(Path entry) throws IOException {
    return folder
        .resolve(new ClasspathEntry(entry).digest().substring(0, DIGEST_LENGTH))
        .resolve(requireNonNull(entry.getFileName()));
  }

  private Path listOf(String key) {
    return folder.resolve(DigestUtils.sha256Hex(key).substring(0, DIGEST_LENGTH) + LIST);
  }

  private List<Path> entriesOf(Path list) throws IOException {
    return new String(Files.readAllBytes(list), UTF_8).lines().map(folder::resolve).toList();
  }

  private void evict() throws IOException {
    List<Path> all;
    try (Stream<Path> children = Files.list(folder)) {
      all = children.toList();
    }
    List<Path> newestFirst =
        all.stream()
            .filter(file -> file.toString().endsWith(LIST))
            .sorted(
                Comparator.comparing((Path list) -> !inUse.contains(list))
                    .thenComparing(list -> -list.toFile().lastModified()))
            .toList();
    Set<Path> staying = new HashSet<>();
    long bytes = 0;
    int count = 0;
    for (Path list : newestFirst) {
      Set<Path> added = new HashSet<>(Set.of(list));
      entriesOf(list).forEach(entry -> added.add(requireNonNull(entry.getParent())));
      added.removeAll(staying);
      for (Path path : added) {
        bytes += new ClasspathEntry(path).bytes();
      }
      if ((++count > MAX_SNAPSHOTS || bytes > maxBytes) && !inUse.contains(list)) {
        break;
      }
      staying.addAll(added);
    }
    for (Path path : all) {
      if (!staying.contains(path)) {
        Folders.remove(path);
      }
    }
  }
}
