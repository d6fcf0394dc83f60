package io.github.benchsuite.calibration.scaling;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints what exploring gates find from a few lines of everyday input, and how long they take. */
public final class Exploring {
  private static final List<String> MARKDOWN =
      List.of(
          "# Title\n\nSome *text*, **bold** and a [link](url \"title\").\n",
          "- one\n- two with `code`\n\n> a quote with <b>HTML</b>\n");

  static final List<String> JSON =
      List.of(
          "{\"id\": 1, \"name\": \"a\\tb\", \"tags\": [\"x\", 2.5, null], \"more\": {\"ok\": true}}");

  private static final List<String> HTML =
      List.of(
          "<p class=\"a\" id=b>Fish &amp; <a href=\"/c\">chips</a></p>",
          "<ul><li>one</li></ul><!-- note -->");

  private static final String COMMONMARK = "org.commonmark.parser.Parser.builder().build()::parse";

  /** The build has fetched this one's jar, for a test. */
  static final LibraryGate JSOUP = gate("org.jsoup:jsoup:1.11.3", HTML, "org.jsoup.Jsoup::parse");

  private static final List<LibraryGate> TUNED_ON =
      List.of(
          gate("com.atlassian.commonmark:commonmark:0.11.0", MARKDOWN, COMMONMARK),
          gate("org.commonmark:commonmark:0.24.0", MARKDOWN, COMMONMARK),
          JSOUP);

  /** Each has a slow input that was reported in public. */
  private static final List<LibraryGate> HELD_OUT =
      List.of(
          gate("org.json:json:20230618", JSON, "org.json.JSONObject::new"),
          gate(
              "com.github.ua-parser:uap-java:1.4.0 org.yaml:snakeyaml:1.20",
              List.of("Mozilla/5.0 (X11; Linux x86_64; rv:60.0) Gecko/20100101 Firefox/60.0"),
              "new ua_parser.Parser()::parse"),
          gate(
              "com.github.jsqlparser:jsqlparser:1.4",
              List.of("select a, max(b + 1) from t where c = 'x' and (d > 2 or e in (1, 2))"),
              "net.sf.jsqlparser.parser.CCJSqlParserUtil::parse"),
          gate(
              "org.yaml:snakeyaml:1.18",
              List.of("name: shop # a note\nports: [80, 443]\nusers:\n  - id: \"a\"\n"),
              "text -> new org.yaml.snakeyaml.Yaml().load(text)"),
          gate("com.alibaba.fastjson2:fastjson2:2.0.53", JSON, "com.alibaba.fastjson2.JSON::parse"),
          gate(
              Stream.of("databind", "core", "annotations")
                  .map(part -> "com.fasterxml.jackson.core:jackson-" + part + ":2.9.7")
                  .collect(joining(" ")),
              JSON,
              "new com.fasterxml.jackson.databind.ObjectMapper()::readTree"));

  private final List<Double> seconds = new ArrayList<>();

  private Exploring() {
    System.out.println("| Function | Shapes | Seconds | Outcome |\n|:--|--:|--:|:--|");
  }

  /** Explores the libraries that the search was tuned on. */
  public static void printTuned() throws Exception {
    print(TUNED_ON);
  }

  /** Explores the libraries that were held out. */
  public static void printHeldOut() throws Exception {
    print(HELD_OUT);
  }

  /** Explores the functions of {@link CleanText}. */
  public static void printClean() throws Exception {
    Exploring table = new Exploring();
    for (Gates.Ready gate : new Gates(OwnForks.onThisJdk()).gatesOf(CleanText.class.getName())) {
      table.line(gate.name(), gate);
    }
    table.end();
  }

  private static void print(List<LibraryGate> libraries) throws Exception {
    OwnForks forks = OwnForks.onThisJdk();
    Exploring table = new Exploring();
    for (LibraryGate library : libraries) {
      table.line(library.title(), library.prepare(forks));
    }
    table.end();
  }

  private void line(String title, Gates.Ready ready) {
    long start = System.nanoTime();
    Scaling.Gate gate = ready.count();
    seconds.add((System.nanoTime() - start) / 1e9);
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %.1f | %s |%n",
        title,
        requireNonNullElse(gate.shapesTried(), 0),
        seconds.get(seconds.size() - 1),
        gate.status());
    Stream.of(gate.failures(), gate.skips(), gate.uncounted(), gate.warnings(), gate.notes())
        .flatMap(sentences -> Stream.ofNullable(sentences).flatMap(List::stream))
        .forEach(sentence -> System.out.println("  " + sentence.lines().findFirst().orElseThrow()));
  }

  private void end() {
    System.out.printf(Locale.ROOT, "%nThe median is %.1f s.%n", Statistics.median(seconds));
  }

  private static LibraryGate gate(String artifacts, List<String> examples, String function) {
    String literals =
        examples.stream()
            .map(text -> Shape.of(Shape.Part.once(text)).toJava())
            .collect(joining(", "));
    return LibraryGate.of(
        artifacts, "ScalingGate.explore(List.of(" + literals + "), " + function + ")");
  }
}
