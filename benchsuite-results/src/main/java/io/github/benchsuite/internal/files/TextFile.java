package io.github.benchsuite.internal.files;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a file that users edit. */
public final class TextFile {

  private TextFile() {}

  /** Returns the text of a file of up to 1 MiB, without a byte order mark. */
  public static String read(Path file, String shownName) {
    return readWhole(file, shownName, 1).replaceFirst("^\uFEFF", "");
  }

  /** With any byte order mark, so that writing the text back gives the same bytes. */
  public static String readWhole(Path file, String shownName, int maxMebibytes) {
    try {
      if (Files.size(file) > maxMebibytes << 20) {
        throw new UserError(
            shownName + " is over the limit of " + maxMebibytes + " MiB. Is it the right file?");
      }
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new UserError(shownName + " is not UTF-8. Save it as UTF-8.");
    } catch (IOException e) {
      throw new UserError("read " + shownName, e);
    }
  }
}
