package io.github.benchsuite.internal.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.files.Folders;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Where forks leave things, beside the reports. The user may keep files in the same folders, so
 * each name ends in check digits, by which benchsuite knows its own.
 */
public record ForkFolders(Path outputDirectory) {
  private static final int MOST_STUBS = 200;

  private static final Pattern OWN_NAME =
      Pattern.compile("(.*-\\p{XDigit}{8})(\\p{XDigit}{4})(\\.fork\\d+\\.log|(\\.old)?\\.jfr)?");

  /** Returns the file for what one fork of a subject prints. */
  public Path log(String subject, int forkNumber) {
    return logFolder().resolve(nameFor(subject) + ".fork" + forkNumber + ".log");
  }

  /** Returns the file for a JFR recording of a row, on today's code or on the old. */
  public Path recording(String rowId, boolean ofOldCode) {
    return recordingFolder().resolve(nameFor(rowId) + (ofOldCode ? ".old.jfr" : ".jfr"));
  }

  /** Returns the folder for the code that is generated to run a JMH class. */
  public Path stubs(String subject) {
    return stubFolder().resolve(nameFor(subject));
  }

  public List<Path> stubs() {
    return ownIn(stubFolder());
  }

  public List<Path> logs() {
    return ownIn(logFolder());
  }

  public List<Path> recordings() {
    return ownIn(recordingFolder());
  }

  /** Removes the logs, and all but the generated code that was used most recently. */
  public void clear() {
    logs().forEach(Folders::remove);
    stubs().stream()
        .sorted(Comparator.comparingLong(folder -> -folder.toFile().lastModified()))
        .skip(MOST_STUBS)
        .forEach(Folders::remove);
  }

  /** How the names of a subject's files begin. The checksum keeps similar subjects apart. */
  public static String nameFor(String subject) {
    String readable = subject.replaceAll("[^A-Za-z0-9@=_]+", "-");
    String name = String.format(Locale.ROOT, "%.80s-%s", readable, checksum(subject));
    return name + checksum(name).substring(0, 4);
  }

  private static List<Path> ownIn(Path folder) {
    return Stream.ofNullable(folder.toFile().list())
        .flatMap(Stream::of)
        .filter(ForkFolders::isOwn)
        .sorted()
        .map(folder::resolve)
        .toList();
  }

  private static boolean isOwn(String fileName) {
    Matcher name = OWN_NAME.matcher(fileName);
    return name.matches() && checksum(name.group(1)).startsWith(name.group(2));
  }

  private static String checksum(String text) {
    CRC32 checksum = new CRC32();
    checksum.update(text.getBytes(UTF_8));
    return String.format(Locale.ROOT, "%08x", checksum.getValue());
  }

  private Path logFolder() {
    return outputDirectory.resolve("logs");
  }

  public Path recordingFolder() {
    return outputDirectory.resolve("profiles");
  }

  private Path stubFolder() {
    return outputDirectory.resolve("jmh-stubs");
  }
}
