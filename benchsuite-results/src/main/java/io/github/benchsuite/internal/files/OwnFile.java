package io.github.benchsuite.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A place for a file of benchsuite's in a folder that is the user's. What lies there is replaced or
 * removed only if it begins as that file does, or is blank.
 *
 * @param opening the pattern that the file begins with, with {@code \n} for a line end
 * @param wayOut continues "Move it, or"
 */
public record OwnFile(Path path, String opening, String wayOut) {
  /** The opening of the JSON files that have a format and a time. */
  public static final String JSON = "\\{\\s*\"format\"\\s*:\\s*\\d+,\\s*\"generated_at\"";

  private static final int OPENING_BYTES = 4096;

  /** Refuses now what {@link #write} would refuse later. */
  public void checkReplaceable() {
    if (isTheUsers()) {
      throw inTheWay(path, wayOut);
    }
  }

  /** Returns the error for a file of the user's that lies where one of benchsuite's belongs. */
  public static UserError inTheWay(Path path, String wayOut) {
    return new UserError(
        path
            + " is in the way, and benchsuite replaces only what it wrote. Move it, or "
            + wayOut
            + ".");
  }

  public void write(String content) {
    checkReplaceable();
    AtomicFile.writeKeepingLineEnds(path, content);
  }

  /** Removes the file, if it is there and benchsuite wrote it. */
  public void remove() {
    if (Files.isRegularFile(path) && !isTheUsers()) {
      AtomicFile.remove(path);
    }
  }

  private boolean isTheUsers() {
    if (!Files.isRegularFile(path)) {
      return Files.isDirectory(path);
    }
    try (InputStream file = Files.newInputStream(path)) {
      String start = new String(file.readNBytes(OPENING_BYTES), UTF_8).replaceAll("\r|^\uFEFF", "");
      return !start.isBlank() && !Pattern.compile(opening).matcher(start).lookingAt();
    } catch (IOException e) {
      throw new UserError("read " + path, e);
    }
  }
}
