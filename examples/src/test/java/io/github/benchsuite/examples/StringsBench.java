package io.github.benchsuite.examples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.Suite;
import java.util.List;
import java.util.Random;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Read the growth column: escaping is linear in the text's length, and edit distance quadratic. */
public class StringsBench implements Suite {
  private static final ScaleAxis LENGTH = ScaleAxis.of("chars", "length", 100, 1_000).logScale();

  @Override
  public void register(Benchmarks b) {
    b.sweep("escapeHtml", LENGTH, point -> text(point.asInt(), 1), StringEscapeUtils::escapeHtml4);

    b.sweep(
        "editDistance",
        LENGTH,
        point -> List.of(text(point.asInt(), 1), text(point.asInt(), 2)),
        pair -> LevenshteinDistance.getDefaultInstance().apply(pair.get(0), pair.get(1)));
  }

  private static String text(int length, long seed) {
    String alphabet = "etaoin shrdlu<&>";
    return new Random(seed)
        .ints(length, 0, alphabet.length())
        .map(alphabet::charAt)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }
}
