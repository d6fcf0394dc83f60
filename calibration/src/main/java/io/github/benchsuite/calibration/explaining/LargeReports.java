package io.github.benchsuite.calibration.explaining;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.stats.Statistics;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * Prints how long a long history takes, and a large page. Their rows are made up, at the size of
 * real ones.
 */
public final class LargeReports {
  private static final Path FOLDER = Path.of("target/large-reports").toAbsolutePath();
  private static final Path JAR =
      Path.of("../benchsuite-cli/target/benchsuite.jar").toAbsolutePath();
  private static final RandomGenerator RANDOM = new SplittableRandom(1);

  private LargeReports() {}

  public static void print(int rounds) throws IOException {
    Folders.remove(FOLDER);
    for (int run = 0; run < 1_000; run++) {
      AtomicFile.write(
          FOLDER.resolve("long/.benchsuite/history/" + (1_000 + run) + ".json"),
          Json.write(results(run, 200)));
    }
    Results wide = results(0, 2_000);
    OutputFolder output = new OutputFolder(FOLDER.resolve("wide/target/benchmarks"));
    output.write(wide);
    output.write(comparison(wide));

    String java = Path.of(System.getProperty("java.home"), "bin/java").toString();
    System.out.println("| Seconds | Median | Least | Most |\n|:--|--:|--:|--:|");
    line(
        "`history` over 1,000 runs of 200 rows, in "
            + Quantities.bytes((double) PathUtils.sizeOfDirectory(FOLDER.resolve("long"))),
        rounds,
        "long",
        java,
        "-jar",
        JAR.toString(),
        "history");
    line("`report` of 2,000 compared rows", rounds, "wide", java, "-jar", JAR.toString(), "report");
    line(
        "Chromium starts, shows that page and ends",
        rounds,
        "wide",
        browser(output.page().path().toUri().toString()));
    line("… and an empty page", rounds, "wide", browser("about:blank"));
  }

  private static String[] browser(String address) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--window-size=1280,900",
                "--screenshot",
                address));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    return command.toArray(String[]::new);
  }

  private static void line(String name, int rounds, String folder, String... command)
      throws IOException {
    List<Double> seconds = new ArrayList<>();
    while (seconds.size() < rounds) {
      long start = System.nanoTime();
      Program program = Program.run(FOLDER.resolve(folder), command);
      if (!program.succeeded()) {
        throw new IOException(program.errors());
      }
      seconds.add((System.nanoTime() - start) / 1e9);
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f | %.2f | %.2f |%n",
        name,
        Statistics.median(seconds),
        Collections.min(seconds),
        Collections.max(seconds));
  }

  /** Sweeps of four points, of which every tenth gets slower halfway through the history. */
  public static Results results(int number, int rows) {
    Instant at = Instant.EPOCH.plus(Duration.ofDays(20_000L + number));
    Run run =
        new Run(
            Run.idOf(at, "0"),
            DigestUtils.sha256Hex("" + number),
            false,
            null,
            Effort.NORMAL,
            null,
            Run.Environment.ofJdk("17", null),
            null);
    List<Row> all = new ArrayList<>();
    for (int index = 0; index < rows; index++) {
      int size = 10 << (index % 4);
      String base = "sweep" + index / 4;
      String name = base + "@n" + size;
      double nanos =
          size * (number >= 500 && index % 10 == 0 ? 1.1 : 1) * (1 + 0.03 * RANDOM.nextGaussian());
      List<List<Long>> forks =
          Stream.generate(
                  () ->
                      RANDOM
                          .doubles(50)
                          .mapToObj(noise -> Math.round(nanos * 98_765 * (1 + noise / 10)))
                          .toList())
              .limit(3)
              .toList();
      all.add(
          new Row(
              "Bench:" + name,
              run.id(),
              "Bench",
              name,
              base,
              List.of(new Row.Coordinate("n", "items", (double) size, "" + size, true)),
              Row.Kind.TIMED,
              Row.Status.OK,
              null,
              List.of(),
              Map.of("n", (double) size, Row.ALLOCATION, 8.0 * size),
              null,
              null,
              null,
              null,
              null,
              null,
              null,
              Timing.of(forks, 98_765),
              null));
    }
    return Results.of(at, List.of(run), all);
  }

  private static Comparisons comparison(Results results) {
    List<Comparison> entries = new ArrayList<>();
    for (Row row : results.results()) {
      double now = row.value(Comparison.MEAN_TIME).orElseThrow();
      entries.add(
          Comparison.oneSided(
              new Comparison.Subject(
                  row.benchmarkId(),
                  row.suite(),
                  row.name(),
                  Comparison.MEAN_TIME,
                  Row.Direction.LOWER),
              Comparison.Method.STORED,
              Comparison.Change.between(now * RANDOM.nextDouble(0.97, 1.03), now),
              Comparison.Verdict.UNCHANGED,
              List.of()));
    }
    return new Comparisons(
        Comparisons.FORMAT,
        results.generatedAt(),
        "wide",
        "the baseline main",
        "main",
        null,
        null,
        List.of(),
        List.of(),
        null,
        entries);
  }
}
