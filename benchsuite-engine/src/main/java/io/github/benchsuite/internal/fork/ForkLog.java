package io.github.benchsuite.internal.fork;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Passwords;
import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The file that receives one fork's output.
 *
 * @param shownName the path as messages show it
 */
public record ForkLog(Path file, String shownName, UnaryOperator<String> scrubber) {
  /** Keeps another program's output beside that of the forks, and returns the file's name. */
  public static String keep(
      String subject, String output, ModuleLayout module, ForkFolders folders, Secrets secrets) {
    Path file = folders.log(subject, 1);
    new ForkLog(file, module.show(file), secrets.scrubber(List.of())).write(output);
    return module.show(file);
  }

  String scrub(String text) {
    return scrubber.apply(text);
  }

  /**
   * Scrubs a text of a reply if it holds a password, be it a name, a key or a value. A word that
   * only equals a secret stays, since scores must see it as it is.
   */
  String scrubReply(String text) {
    return Passwords.areIn(text) ? scrub(text) : text;
  }

  /** Writes the output, unless there was none. */
  void write(String output) {
    if (output.isEmpty()) {
      return;
    }
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.write(file, scrub(output).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UserError("write " + shownName, e);
    }
  }
}
