package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a file that users edit. */
final class TextFile {
  private static final int MAX_BYTES = 1 << 20;

  private TextFile() {}

  static String read(Path file, String shownName) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new UserError(shownName + " is over the limit of 1 MiB. Is it the right file?");
      }
      return Files.readString(file).replaceFirst("^\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new UserError(shownName + " is not UTF-8. Save it as UTF-8.");
    } catch (IOException e) {
      throw new UserError("read " + shownName, e);
    }
  }
}
