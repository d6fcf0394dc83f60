package io.github.benchsuite.internal.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.util.UUID;

/** Writes a file so that a reader, or a crash, finds all of it or none. */
public final class AtomicFile {
  private AtomicFile() {}

  public static void write(Path file, String content) {
    write(file, content.getBytes(UTF_8));
  }

  /** The attributes are there before the content is. */
  public static void write(Path file, byte[] content, FileAttribute<?>... attributes) {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      try {
        Files.write(Files.createFile(draft, attributes), content);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UserError("write " + file, e);
    }
  }

  /** The same, for a file of the user's, which may be a link. The link stays. */
  public static void rewrite(Path file, String content) {
    try {
      write(Files.exists(file) ? file.toRealPath() : file, content);
    } catch (IOException e) {
      throw new UserError("write " + file, e);
    }
  }

  /** Removes a file, if there is one. */
  public static void remove(Path file) {
    try {
      if (Files.isRegularFile(file)) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UserError("remove " + file, e);
    }
  }
}
