package io.github.benchsuite.internal.fork;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.Passwords;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.ModuleLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;

/**
 * The file that receives one fork's output.
 *
 * @param shownName the path as messages show it
 */
public record ForkLog(Path file, String shownName, UnaryOperator<String> scrubber) {
  /** Matches the files that {@link #fileName} names, and is unlikely to match anyone else's. */
  public static final String FILE_GLOB = "*-????????.fork*.log";

  private static final int READABLE_LENGTH = 80;

  /** Keeps another program's output beside that of the forks, and returns the file's name. */
  public static String keep(
      String subject, String output, ModuleLayout module, ForkFolders folders, Secrets secrets) {
    Path file = folders.logs().resolve(fileName(subject, 1));
    new ForkLog(file, module.show(file), secrets.scrubber(List.of())).write(output);
    return module.show(file);
  }

  static String fileName(String subject, int forkNumber) {
    return safeName(subject) + ".fork" + forkNumber + ".log";
  }

  /** A name that is safe on any file system. The checksum keeps similar subjects apart. */
  public static String safeName(String subject) {
    CRC32 checksum = new CRC32();
    checksum.update(subject.getBytes(UTF_8));
    String readable = subject.replaceAll("[^A-Za-z0-9@=_]+", "-");
    return String.format(
        Locale.ROOT, "%." + READABLE_LENGTH + "s-%08x", readable, checksum.getValue());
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
