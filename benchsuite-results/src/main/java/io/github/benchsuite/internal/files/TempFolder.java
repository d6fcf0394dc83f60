package io.github.benchsuite.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;

/**
 * A temporary folder that only this user can read. Closing it removes all that it holds.
 *
 * <p>It lies beside a file that its process keeps locked. The system frees that lock however the
 * process ends, so a later run can tell what was abandoned. A process id could not tell that, since
 * containers that share a temporary folder do not see each other's processes.
 */
public final class TempFolder implements AutoCloseable {
  private static final String PREFIX = "benchsuite-";
  private static final String CONTENT = "files";
  private static final String LOCK = "benchsuite.lock";

  /** Starts the names of this JVM's folders, whichever class loader made them. */
  private static final String OWN_PREFIX =
      PREFIX
          + ProcessHandle.current().pid()
          + "-"
          + ProcessHandle.current().info().startInstant().orElse(Instant.EPOCH).toEpochMilli()
          + "-";

  private final Path outer;
  private final FileChannel lock;

  private TempFolder(Path outer, FileChannel lock) {
    this.outer = outer;
    this.lock = lock;
  }

  /** Makes a folder whose name says what it is for. */
  public static TempFolder named(String purpose) {
    try {
      Path outer = Files.createTempDirectory(OWN_PREFIX + purpose + "-").toRealPath();
      Files.createDirectory(outer.resolve(CONTENT));
      return new TempFolder(outer, lock(outer.resolve(LOCK)));
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  /** Removes the folders of this user's processes that were killed. */
  public static void removeAbandoned() {
    // A new folder shows where the JDK puts them, and who this user is to the file system.
    try (TempFolder own = named("probe");
        DirectoryStream<Path> all =
            Files.newDirectoryStream(requireNonNull(own.outer.getParent()), PREFIX + "*")) {
      UserPrincipal user = Files.getOwner(own.outer);
      all.forEach(outer -> removeIfAbandoned(outer, user));
    } catch (IOException | DirectoryIteratorException cannotList) {
      // The run needs only folders of its own.
    }
  }

  /** The error for a temporary folder in which something could not be written. */
  public static UserError unusable(IOException e) {
    String fault;
    if (e instanceof NoSuchFileException) {
      fault = "does not exist";
    } else if (e instanceof AccessDeniedException) {
      fault = "cannot be written (Permission denied)";
    } else {
      String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
      fault = "cannot be written (" + reason + ")";
    }
    return new UserError(
        "The temporary folder "
            + System.getProperty("java.io.tmpdir")
            + " "
            + fault
            + ". Choose another with -Djava.io.tmpdir=FOLDER, in MAVEN_OPTS or before -jar.");
  }

  /** The folder's real path. It is empty at first. */
  public Path path() {
    return outer.resolve(CONTENT);
  }

  @Override
  public void close() {
    try {
      remove(outer, lock);
    } catch (IOException e) {
      throw new UserError("remove " + outer, e);
    }
  }

  /** The file stays empty until it is locked, so that a new folder never looks abandoned. */
  private static FileChannel lock(Path file) throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE);
    try {
      channel.lock();
      channel.write(ByteBuffer.wrap("In use while this file is locked.\n".getBytes(UTF_8)));
    } catch (IOException noLocks) {
      // On such a file system the folder still works, and no other run removes it.
    }
    return channel;
  }

  private static void removeIfAbandoned(Path outer, UserPrincipal user) {
    try {
      // Closing any channel to a file frees all of a process's locks on it, so ours stay unopened.
      if (!String.valueOf(outer.getFileName()).startsWith(OWN_PREFIX)
          && Files.isDirectory(outer, NOFOLLOW_LINKS)
          && Files.getOwner(outer, NOFOLLOW_LINKS).equals(user)
          && Files.size(outer.resolve(LOCK)) > 0) {
        removeUnlessLocked(outer);
      }
    } catch (IOException | UserError notOursOrBusy) {
      // It stays, and the next run looks at it again.
    }
  }

  /** It is synchronized, since a second lock on one file in one JVM is an error. */
  private static synchronized void removeUnlessLocked(Path outer) throws IOException {
    try (FileChannel lock = FileChannel.open(outer.resolve(LOCK), WRITE, NOFOLLOW_LINKS)) {
      if (lock.tryLock() != null) {
        remove(outer, lock);
      }
    }
  }

  /** The lock goes after the content, so that a later run finishes a removal that is cut short. */
  private static void remove(Path outer, FileChannel lock) throws IOException {
    try (lock) {
      Folders.remove(outer.resolve(CONTENT));
      Files.deleteIfExists(outer.resolve(LOCK));
    }
    Files.deleteIfExists(outer);
  }
}
