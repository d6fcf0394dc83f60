package io.github.benchsuite.internal.results;

import io.github.benchsuite.internal.report.Template;
import java.io.IOException;
import java.nio.file.Path;

/** The files under {@code src/test/resources}. Those in {@code formats} must never be edited. */
public final class Resources {
  private Resources() {}

  static Path path(String file) {
    return Path.of("src/test/resources", file);
  }

  public static String text(String file) {
    return Template.resource(Resources.class, "/" + file);
  }

  /** A real run with every kind of row, and names that mean something to a page or a sheet. */
  public static Results resultsOfFormat1() throws IOException {
    return Json.read(text("formats/1/results.json"), Results.class);
  }

  /** A real comparison, with verdicts on times and on a bencher's metrics. */
  public static Comparisons comparisonOfFormat1() throws IOException {
    return Json.read(text("formats/1/comparison.json"), Comparisons.class);
  }

  /** Real gates that passed, failed, threw, were stopped and were skipped. */
  public static Scaling scalingOfFormat1() throws IOException {
    return Json.read(text("formats/1/scaling.json"), Scaling.class);
  }
}
