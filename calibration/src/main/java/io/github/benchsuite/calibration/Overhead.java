package io.github.benchsuite.calibration;

import io.github.benchsuite.internal.stats.Statistics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the plugin adds to a build, and how that grows with the number of points. */
final class Overhead {
  private Overhead() {}

  static void print(int rounds) throws IOException, InterruptedException {
    List<Double> without = new ArrayList<>();
    List<Double> with = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      without.add(Maven.time("test-compile"));
      with.add(smoke(1));
    }
    System.out.println("| Build | Seconds |");
    System.out.println("|:--|--:|");
    line("`mvn test-compile`, with nothing to compile", Statistics.median(without));
    line("`mvn benchsuite:run`, 1 `smoke` point", Statistics.median(with));
    line("`mvn benchsuite:run`, 100 `smoke` points", smoke(100));
    line("`mvn benchsuite:run`, 1,000 `smoke` points", smoke(1_000));
  }

  private static double smoke(int points) throws IOException, InterruptedException {
    return Maven.time(
        "benchsuite:run",
        "-Dbenchsuite.effort=smoke",
        "-Dbenchsuite.only=ManyPointsBench",
        "-Dbenchsuite.jvmArgs=-Dpoints=" + points);
  }

  private static void line(String build, double seconds) {
    System.out.printf(Locale.ROOT, "| %s | %.2f |%n", build, seconds);
  }
}
