package io.github.benchsuite.internal.jmhjson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.ResultsFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One file that JMH wrote. It may be larger than the heap, so its results are read each time that
 * they are needed.
 *
 * @param writtenAt when it was last changed, since JMH writes no time into it
 * @param digest of what it says, as a JSON array. A history knows the file by it.
 * @param modes those in which it has each benchmark
 */
record JmhFile(
    Path path, String shownName, Instant writtenAt, String digest, Map<String, Set<String>> modes) {
  /** So many bytes tell what kind of file it is. */
  private static final int START_LENGTH = 1 << 20;

  private static final String ASK_FOR_JSON =
      " Run JMH with -rf json, and import the file that it writes.";

  /** The header of its CSV, and of the table that it prints. */
  private static final Pattern TABLE = Pattern.compile("Benchmark\\W.{0,300}Mode");

  private static final Pattern ARRAY = Pattern.compile("\\A[^\\w{\\[]*+(?:\\[|\\z)");

  static JmhFile read(Path file, String shownName) {
    Instant writtenAt;
    try (InputStream in = Files.newInputStream(file)) {
      writtenAt = Files.getLastModifiedTime(file).toInstant();
      refuseOtherKinds(new String(in.readNBytes(START_LENGTH), UTF_8), shownName);
    } catch (IOException e) {
      throw new UserError("read " + shownName, e);
    }
    MessageDigest digest = DigestUtils.getSha256Digest();
    Map<String, Set<String>> modes = new HashMap<>();
    forEach(
        file,
        shownName,
        result -> {
          DigestUtils.updateDigest(digest, modes.isEmpty() ? "[" : ",");
          Json.digest(result, digest);
          modes.computeIfAbsent(result.benchmark(), any -> new HashSet<>()).add(result.mode());
        });
    if (modes.isEmpty()) {
      throw new UserError(
          shownName
              + " is an empty list, so nothing was measured. JMH writes that when every benchmark failed: see what it printed.");
    }
    return new JmhFile(
        file,
        shownName,
        writtenAt,
        HexFormat.of().formatHex(DigestUtils.updateDigest(digest, "]").digest()),
        modes);
  }

  void forEach(Consumer<JmhResult> action) {
    forEach(path, shownName, action);
  }

  private static void forEach(Path file, String shownName, Consumer<JmhResult> action) {
    try {
      ResultsFile.readEach(file, shownName, JmhResult.class, action);
    } catch (IOException e) {
      throw new UserError("read " + shownName, e);
    } catch (ResultsFile.Damaged e) {
      throw new UserError(
          e.getMessage()
              + (requireNonNull(e.getMessage()).contains("UTF-8")
                  ? " Save it as UTF-8."
                  : ASK_FOR_JSON));
    }
  }

  private static void refuseOtherKinds(String text, String shownName) {
    if (!ARRAY.matcher(text).find()) {
      throw new UserError(
          shownName
              + (TABLE.matcher(text).find()
                  ? " is JMH's CSV or text, which lacks the iterations."
                  : " is not JMH's JSON, which is a list of results.")
              + ASK_FOR_JSON);
    }
  }
}
