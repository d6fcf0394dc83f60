package io.github.benchsuite.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.util.UUID;

/**
 * Writes a file so that a reader, or a crash, finds all of it or none. A file that is replaced
 * keeps its mode, its owner and the links to it.
 */
public final class AtomicFile {
  /** Linux follows no more links than this either. */
  private static final int MOST_LINKS = 40;

  private AtomicFile() {}

  public static void write(Path file, String content) {
    write(file, content.getBytes(UTF_8));
  }

  /** Attributes take the place of those that the file has, and are there before the content is. */
  public static void write(Path file, byte[] content, FileAttribute<?>... attributes) {
    try {
      if (Files.exists(file) && !canBeRenamedOver(file)) {
        Files.write(file, content);
      } else {
        replace(targetOf(file), content, attributes);
      }
    } catch (IOException e) {
      throw new UserError("write " + file, e);
    }
  }

  /** Writes text with the line ends that the file has now, as git on Windows may have set them. */
  public static void writeKeepingLineEnds(Path file, String content) {
    try {
      write(file, hasCrLf(file) ? content.replaceAll("\r?\n", "\r\n") : content);
    } catch (IOException e) {
      throw new UserError("read " + file, e);
    }
  }

  /** Removes a file, if there is one. A link to it stays, for the next file to be written there. */
  public static void remove(Path file) {
    try {
      if (Files.isRegularFile(file)) {
        Files.delete(file.toRealPath());
      }
    } catch (IOException e) {
      throw new UserError("remove " + file, e);
    }
  }

  /** Follows links to the file that a write would reach, which need not exist yet. */
  static Path targetOf(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "its links form a loop");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void replace(Path file, byte[] content, FileAttribute<?>[] attributes)
      throws IOException {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    Files.createDirectories(requireNonNull(file.getParent()));
    try {
      if (Files.exists(file) && attributes.length == 0) {
        Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
      } else {
        Files.createFile(draft, attributes);
      }
      boolean readOnly = !Files.isWritable(draft) && draft.toFile().setWritable(true);
      Files.write(draft, content);
      if (readOnly) {
        draft.toFile().setWritable(false);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** A rename would replace a device such as /dev/null, and part a file from its hard links. */
  private static boolean canBeRenamedOver(Path file) throws IOException {
    return Files.isRegularFile(file)
        && (!file.getFileSystem().supportedFileAttributeViews().contains("unix")
            || Files.getAttribute(file, "unix:nlink").equals(1));
  }

  private static boolean hasCrLf(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (BufferedReader text = Files.newBufferedReader(file, ISO_8859_1)) {
      int next;
      do {
        next = text.read();
      } while (next >= 0 && next != '\r' && next != '\n');
      return next == '\r';
    }
  }
}
