package io.github.benchsuite.internal.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Keeps other processes from a file or a folder. The lock is the operating system's, so it ends
 * with its process, however that ends.
 */
public final class LockFile {
  /** How each lock's name ends. On POSIX, a process that reads its own lock file loses the lock. */
  public static final String SUFFIX = ".benchsuite-lock";

  private static final Duration RETRY = Duration.ofMillis(20);

  /** The locks of this process. Opening one again, only to close it, would release it. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;

  private LockFile(Path file) {
    this.file = file.toAbsolutePath().normalize();
  }

  /** Does a short piece of work on a file or a folder, once no other process is doing any. */
  public static <T> T inTurn(Path subject, Supplier<T> work) {
    LockFile lock;
    try {
      lock = new LockFile(Path.of(AtomicFile.targetOf(subject) + SUFFIX));
    } catch (IOException e) {
      throw new UserError("lock " + subject, e);
    }
    Optional<T> done = lock.ifFree(work);
    while (done.isEmpty()) {
      LockSupport.parkNanos(RETRY.toNanos());
      done = lock.ifFree(work);
    }
    return done.get();
  }

  /**
   * Does work in a folder, or returns empty if another process is at work there. A folder that had
   * to be made stays only if the work puts something in it.
   */
  public static <T> Optional<T> ifAloneIn(Path folder, Supplier<T> work) {
    boolean existed = Files.exists(folder, LinkOption.NOFOLLOW_LINKS);
    try {
      return new LockFile(folder.resolve(SUFFIX)).ifFree(work);
    } finally {
      if (!existed) {
        folder.toFile().delete();
      }
    }
  }

  private <T> Optional<T> ifFree(Supplier<T> work) {
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    try {
      while (true) {
        Files.createDirectories(requireNonNull(file.getParent()));
        try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
          if (!lock(channel)) {
            return Optional.empty();
          }
          if (!wasRemoved(channel)) {
            try {
              return Optional.of(work.get());
            } finally {
              remove(channel);
            }
          }
        }
      }
    } catch (IOException e) {
      throw new UserError("write in " + file.getParent(), e);
    } finally {
      HELD.remove(file);
    }
  }

  private static boolean lock(FileChannel channel) {
    try {
      return channel.tryLock() != null;
    } catch (IOException noLocks) {
      // Some network file systems have no locks, and a build that works there must not fail here.
      return true;
    }
  }

  /** Another process may have opened the file already. The byte tells it to open a new one. */
  private void remove(FileChannel channel) throws IOException {
    Files.deleteIfExists(file);
    channel.write(ByteBuffer.allocate(1));
  }

  private boolean wasRemoved(FileChannel channel) throws IOException {
    // File.length is 0 for a file that is gone, and otherwise that of the one that has the name
    // now.
    return channel.size() > 0 && file.toFile().length() == 0;
  }
}
