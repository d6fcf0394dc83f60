package io.github.benchsuite.internal.jmhjson;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One file that JMH wrote.
 *
 * @param writtenAt when it was last changed, since JMH writes no time into it
 * @param digest of what it says
 */
record JmhFile(
    String shownName, String fileName, Instant writtenAt, String digest, List<JmhResult> results) {
  private static final String ASK_FOR_JSON =
      " Run JMH with -rf json, and import the file that it writes.";

  /** The header of its CSV, and of the table that it prints. */
  private static final Pattern TABLE = Pattern.compile("Benchmark\\W.{0,300}Mode");

  private static final Pattern ARRAY = Pattern.compile("\\A[^\\w{\\[]*+(?:\\[|\\z)");

  static JmhFile read(Path file, String shownName) throws IOException {
    JmhResult[] results;
    try {
      results =
          ResultsFile.readForeign(
              file, shownName, JmhResult[].class, text -> refuseOtherKinds(text, shownName));
    } catch (ResultsFile.Damaged e) {
      throw new UserError(
          e.getMessage()
              + (requireNonNull(e.getMessage()).contains("UTF-8")
                  ? " Save it as UTF-8."
                  : ASK_FOR_JSON));
    }
    List<JmhResult> all = Stream.of(results).filter(Objects::nonNull).toList();
    if (all.isEmpty()) {
      throw new UserError(
          shownName
              + " is an empty list, so nothing was measured. JMH writes that when every benchmark failed: see what it printed.");
    }
    return new JmhFile(
        shownName,
        String.valueOf(file.getFileName()),
        Files.getLastModifiedTime(file).toInstant(),
        DigestUtils.sha256Hex(Json.inOneLine(all)),
        all);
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
