package io.github.benchsuite.calibration.selecting;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.calibration.Javac;
import io.github.benchsuite.calibration.Maven;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.Pairer;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.plan.AxisPoint;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.reach.Reach;
import io.github.benchsuite.internal.reach.RowSelector;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Selects the rows of a suite for each step between 20 releases of a library. Each row is paired
 * once, where it is first skipped, to learn what skipping it spares.
 */
public final class Releases {
  /**
   * A library, and a suite that works with each of its releases.
   *
   * @param fields what the suite's rows share
   * @param rows each as the expression that it times
   */
  private record Library(String artifact, String versions, String fields, List<String> rows) {}

  private static final List<Library> LIBRARIES =
      List.of(
          new Library(
              "org.apache.commons:commons-lang3",
              "3.4 3.5 3.6 3.7 3.8 3.8.1 3.9 3.10 3.11 3.12.0 3.13.0 3.14.0 3.15.0 3.16.0 3.17.0 3.18.0"
                  + " 3.19.0 3.20.0 3.21.0 3.22.0",
              "static String TEXT = \"the quick brown fox jumps over the lazy dog \".repeat(20);",
              Stream.of(
                      "StringUtils.split(TEXT, ' ')",
                      "StringUtils.replace(TEXT, \"fox\", \"cat\")",
                      "StringUtils.containsIgnoreCase(TEXT, \"ZEBRA\")",
                      "StringEscapeUtils.escapeHtml4(TEXT)",
                      "text.WordUtils.wrap(TEXT, 30)",
                      "ArrayUtils.toObject(TEXT.toCharArray())",
                      "math.NumberUtils.createNumber(\"12345.678\")",
                      "math.Fraction.getFraction(355, 113).pow(2)",
                      "builder.HashCodeBuilder.reflectionHashCode(new Bench())",
                      "time.DurationFormatUtils.formatDurationHMS(123456789)")
                  .map("org.apache.commons.lang3."::concat)
                  .toList()),
          new Library(
              "org.jsoup:jsoup",
              "1.15.1 1.15.2 1.15.3 1.15.4 1.16.1 1.16.2 1.17.1 1.17.2 1.18.1 1.18.2 1.18.3 1.19.1 1.20.1"
                  + " 1.21.1 1.21.2 1.22.1 1.22.2 1.23.1 1.23.2 1.24.1",
              """
              static String HTML = "<div class=a><p>Fish &amp; <a href='/c'>chips</a></div>".repeat(20);
              static class Parsed { static org.jsoup.nodes.Document PAGE = org.jsoup.Jsoup.parse(HTML); }""",
              List.of(
                  "org.jsoup.Jsoup.parse(HTML)",
                  "org.jsoup.Jsoup.parse(HTML, \"\", org.jsoup.parser.Parser.xmlParser())",
                  "org.jsoup.Jsoup.clean(HTML, org.jsoup.safety.Safelist.basic())",
                  "Parsed.PAGE.select(\"div.a > p a[href]\")",
                  "Parsed.PAGE.outerHtml()",
                  "Parsed.PAGE.text()",
                  "org.jsoup.nodes.Entities.escape(HTML)",
                  "org.jsoup.parser.Parser.unescapeEntities(HTML, false)",
                  "org.jsoup.select.QueryParser.parse(\"div.a > p a[href]\")",
                  "org.jsoup.internal.StringUtil.normaliseWhitespace(HTML)")));

  private static final int THRESHOLD = 5;

  private final Library library;
  private final List<PlannedPoint> points;
  private final Pairer pairer = Pairer.of(OwnForks.SETTINGS, Clock.systemUTC());
  private final List<Reach> reaches = new ArrayList<>();
  private final List<PlannedPoint> skipped = new ArrayList<>();

  /** The pairs that each row got at the first step that skipped it. */
  private final Map<PlannedPoint, Trial> samples = new HashMap<>();

  private Duration selecting = Duration.ZERO;

  private Releases(Library library) {
    this.library = library;
    this.points =
        IntStream.range(0, library.rows.size())
            .mapToObj(row -> Declaration.plain("row" + row, Declaration.Mode.STEADY, List.of()))
            .<PlannedPoint>map(declared -> AxisPoint.of(new SuiteClass(Javac.SUITE), declared))
            .toList();
  }

  public static void print() throws Exception {
    System.out.println(
        "| Library | Rows skipped | Paired in doubt | Selecting | Pairs spared | Sampled verdicts |\n|:--|--:|--:|--:|--:|:--|");
    for (Library library : LIBRARIES) {
      new Releases(library).printLine();
    }
  }

  private void printLine() throws Exception {
    OwnForks forks = OwnForks.onThisJdk();
    List<Path> jars = new ArrayList<>();
    for (String version : library.versions.split(" ", -1)) {
      jars.add(Maven.fetch(library.artifact, version));
    }
    Path suite = compile(library, jars.get(0));
    for (int step = 1; step < jars.size(); step++) {
      select(driversOn(forks, suite, jars.get(step - 1)), driversOn(forks, suite, jars.get(step)));
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %d of %d | %d | %d s | %d s | %s |%n",
        library.artifact,
        skipped.size(),
        reaches.size(),
        reaches.stream()
            .filter(reach -> reach instanceof Reach.Reached reached && reached.doubt().isPresent())
            .count(),
        selecting.toSeconds(),
        skipped.stream()
            .map(point -> requireNonNull(samples.get(point)).elapsed())
            .reduce(Duration.ZERO, Duration::plus)
            .toSeconds(),
        samples.values().stream()
            .flatMap(trial -> trial.decisions().values().stream())
            .collect(groupingBy(PairedRule.Decision::verdict, TreeMap::new, counting())));
  }

  private void select(Drivers old, Drivers today) throws SideFailure {
    Instant start = Instant.now();
    try (RowSelector selector = new RowSelector(today, points, pairer.budget())) {
      for (PlannedPoint point : points) {
        Reach reach = selector.select(new Side(old, point), new Side(today, point), true);
        reaches.add(reach);
        if (reach instanceof Reach.Untouched) {
          skipped.add(point);
        }
      }
    }
    selecting = selecting.plus(Duration.between(start, Instant.now()));
    for (PlannedPoint point : skipped) {
      if (!samples.containsKey(point)) {
        samples.put(point, pairer.compare(new Side(old, point), new Side(today, point), THRESHOLD));
      }
    }
  }

  private static Drivers driversOn(OwnForks forks, Path suite, Path jar) {
    return new Drivers(
        forks.launcher().on(List.of(suite, jar), String.valueOf(jar.getFileName())),
        forks.jvm(),
        OwnForks.SETTINGS.sampling());
  }

  private static Path compile(Library library, Path jar) throws IOException {
    return Javac.suite(
        Path.of("target/releases/suite-" + jar.getFileName()).toAbsolutePath(),
        library.fields,
        IntStream.range(0, library.rows.size())
            .mapToObj(
                row -> "b.measure(\"row" + row + "\", () -> " + library.rows.get(row) + ");\n")
            .collect(joining()),
        List.of(jar));
  }
}
