package io.github.benchsuite.calibration.scaling;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.google.gson.JsonParser;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.Suite;
import java.net.URLDecoder;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.text.StringEscapeUtils;

/** Exploring gates on functions that are linear, or n log n, on any text. */
public final class CleanText implements Suite {
  private static final List<String> PROSE = List.of("Fish &amp; chips, twice: 7.50 (or \"so\").\n");
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final int LOOK_AHEAD = 200;
  private static final int BUFFER = 8_192;

  @Override
  public void register(Benchmarks b) {
    ObjectReader csv =
        new CsvMapper().enable(CsvParser.Feature.WRAP_AS_ARRAY).readerFor(String[][].class);
    b.gate("gson", ScalingGate.explore(Exploring.JSON, JsonParser::parseString));
    b.gate("jackson", ScalingGate.explore(Exploring.JSON, new ObjectMapper()::readTree));
    b.gate("jacksonCsv", ScalingGate.explore(List.of("id,name\n1,\"a, b\"\n"), csv::readValue));
    b.gate("escapeHtml", ScalingGate.explore(PROSE, StringEscapeUtils::escapeHtml4));
    b.gate(
        "unescapeJava",
        ScalingGate.explore(List.of("a\\tb \\u00e9 \\101"), StringEscapeUtils::unescapeJava));
    b.gate(
        "base64", ScalingGate.explore(List.of("RmlzaCAm\r\nIGNoaXBzIQ=="), Base64::decodeBase64));
    b.gate("split", ScalingGate.explore(PROSE, text -> text.split(",", -1)));
    b.gate("regex", ScalingGate.explore(PROSE, text -> WORD.matcher(text).results().count()));
    b.gate(
        "sortedWords",
        ScalingGate.explore(PROSE, text -> new TreeSet<>(List.of(text.split(" ", -1)))));
    b.gate(
        "urlDecode",
        ScalingGate.explore(List.of("q=fish+%26+chips"), text -> URLDecoder.decode(text, UTF_8)));
    b.gate("cappedLookAhead", ScalingGate.explore(PROSE, CleanText::closedBrackets));
    b.gate("slowPastABuffer", ScalingGate.explore(PROSE, CleanText::checksum));
  }

  /** It is quadratic in open brackets, but only up to its cap. */
  private static int closedBrackets(String text) {
    int closed = 0;
    for (int open = text.indexOf('('); open >= 0; open = text.indexOf('(', open + 1)) {
      String ahead = text.substring(open, Math.min(text.length(), open + LOOK_AHEAD));
      closed += ahead.contains(")") ? 1 : 0;
    }
    return closed;
  }

  /** Each character beyond a buffer's length costs ten times as much. */
  private static int checksum(String text) {
    int sum = 0;
    for (int i = 0; i < text.length(); i++) {
      for (int round = i < BUFFER ? 1 : 10; round > 0; round--) {
        sum = 31 * sum + text.charAt(i);
      }
    }
    return sum;
  }
}
