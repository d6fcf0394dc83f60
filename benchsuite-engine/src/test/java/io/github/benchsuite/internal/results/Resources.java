package io.github.benchsuite.internal.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files under {@code src/test/resources}. Those in {@code formats} must never be edited. */
public final class Resources {
  private Resources() {}

  public static String text(String path) throws IOException {
    return Files.readString(Path.of("src/test/resources", path));
  }

  /** A real run with every kind of row, and names that mean something to a page or a sheet. */
  public static Results resultsOfFormat1() throws IOException {
    return Json.read(text("formats/1/results.json"), Results.class);
  }
}
