package io.github.benchsuite.calibration.paired;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.google.gson.JsonParser;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Base32;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jsoup.Jsoup;
import org.tomlj.Toml;

/**
 * What the comparisons are made on. A call repeats a unit of work, so that a slowdown can be
 * planted as more repeats of the same code.
 */
enum Work {
  HASH_CHAIN(1, "mix"),
  SPLIT(1, "countFields"),
  GSON(1, "com.google.gson.stream.JsonReader", "nextQuotedValue"),
  JACKSON(1, "com.fasterxml.jackson.core.json.ReaderBasedJsonParser", "nextFieldName"),
  HASH_MAP(1, "fill"),
  TREE_MAP(1, "fill"),
  EDIT_DISTANCE(20, "org.apache.commons.text.similarity.LevenshteinDistance", "unlimitedCompare"),
  SORT(20, "sortedCopy"),
  METAPHONE(1, "org.apache.commons.codec.language.DoubleMetaphone", "doubleMetaphone"),
  REGEX(1, "countMatches"),
  TOML(1, "org.tomlj.Toml", "parse"),
  CSV(20, "com.fasterxml.jackson.dataformat.csv.impl.CsvDecoder", "nextString"),
  BASE32(1, "org.apache.commons.codec.binary.Base32", "encode"),
  ESCAPE_HTML(1, "org.apache.commons.text.translate.AggregateTranslator", "translate"),
  PARSE_DATE(1, "epochSecond"),
  PRIORITY_QUEUE(1, "drain"),
  HTML(1, "org.jsoup.parser.Tokeniser", "read"),
  SUBSTITUTE(1, "org.apache.commons.text.StringSubstitutor", "substitute"),
  WORD_COUNT(1, "countWords"),
  INTEREST(1, "compound");

  /** The rule was tuned without these. */
  static final Set<Work> HELD_OUT = Set.of(HTML, SUBSTITUTE, WORD_COUNT, INTEREST);

  /** Returns a number that depends on all of its work. */
  interface Unit {
    long run() throws Exception;
  }

  /** A long call has many, so that each call is slowed alike. */
  final int unitsPerCall;

  /** Where an {@link Edit} goes. */
  final String hotClass;

  final String hotMethod;

  /** For work that is the JDK's, the hot method is the one here that calls it. */
  Work(int unitsPerCall, String ownMethod) {
    this(unitsPerCall, Work.class.getName(), ownMethod);
  }

  Work(int unitsPerCall, String hotClass, String hotMethod) {
    this.unitsPerCall = unitsPerCall;
    this.hotClass = hotClass;
    this.hotMethod = hotMethod;
  }

  /** Returns those with the given names, or all if none are given. */
  static List<Work> named(Optional<List<String>> names) {
    return names
        .map(some -> some.stream().map(name -> valueOf(name.toUpperCase(Locale.ROOT))).toList())
        .orElse(List.of(values()));
  }

  Unit newUnit() {
    int[] numbers = new Random(1).ints(45_000).toArray();
    String prose = "write to someone@example.org or call the office today ".repeat(100);
    String json =
        lines(20, "{\"id\":#,\"name\":\"user#\",\"tags\":[\"a\",\"b\"]}")
            .collect(joining(",", "[", "]"));
    return switch (this) {
      case HASH_CHAIN -> on(new long[] {1}, Work::mix);
      case SPLIT -> on("alpha,beta,gamma,delta,epsilon", Work::countFields);
      case GSON -> () -> JsonParser.parseString(json).getAsJsonArray().size();
      case JACKSON -> on(new ObjectMapper(), mapper -> mapper.readTree(json).size());
      case HASH_MAP -> () -> fill(new HashMap<>(), numbers);
      case TREE_MAP -> () -> fill(new TreeMap<>(), numbers);
      case EDIT_DISTANCE ->
          on(
              List.of(prose.substring(0, 160), prose.substring(17, 177)),
              texts -> LevenshteinDistance.getDefaultInstance().apply(texts.get(0), texts.get(1)));
      case SORT -> () -> sortedCopy(numbers)[0];
      case METAPHONE ->
          on(
              new DoubleMetaphone(),
              encoder -> encoder.doubleMetaphone("Schwarzenberger").hashCode());
      case REGEX -> on(Pattern.compile("\\w+@\\w+\\.org"), address -> countMatches(address, prose));
      case TOML ->
          on(
              lines(20, "[server#]\nhost = \"h#\"\nports = [#, 80]\n").collect(joining()),
              text -> Toml.parse(text).size());
      case CSV -> csv(lines(4_000, "#,user#,\"a, b\",#.5\n").collect(joining()));
      case BASE32 -> on(json.getBytes(UTF_8), bytes -> new Base32().encode(bytes).length);
      case ESCAPE_HTML -> () -> StringEscapeUtils.escapeHtml4(json).length();
      case PARSE_DATE -> on("2020-02-29T12:34:56.789+01:00", Work::epochSecond);
      case PRIORITY_QUEUE -> () -> drain(new PriorityQueue<>(), numbers);
      case HTML ->
          on(
              lines(20, "<div class=a><p>Part # &amp; <a href='/#'>more</a></div>")
                  .collect(joining()),
              page -> Jsoup.parse(page).body().childrenSize());
      case SUBSTITUTE ->
          substitute(lines(20, "Dear ${name}, order # ships to ${city}. ").collect(joining()));
      case WORD_COUNT -> on(List.of(prose.split(" ", -1)), Work::countWords);
      case INTEREST -> on(new BigDecimal("1.0042"), Work::compound);
    };
  }

  private interface On<T> {
    long run(T input) throws Exception;
  }

  private static <T> Unit on(T input, On<T> work) {
    return () -> work.run(input);
  }

  private static long mix(long[] state) {
    long x = state[0];
    for (int i = 0; i < 7; i++) {
      x = (x ^ (x >>> 29)) * 0xBF58476D1CE4E5B9L;
    }
    state[0] = x;
    return x;
  }

  private static int countFields(String line) {
    return line.split(",", -1).length;
  }

  private static long countMatches(Pattern pattern, String text) {
    return pattern.matcher(text).results().count();
  }

  private static long epochSecond(String date) {
    return OffsetDateTime.parse(date).toEpochSecond();
  }

  private static int countWords(List<String> words) {
    return words.stream().collect(groupingBy(word -> word, counting())).size();
  }

  private static long compound(BigDecimal monthlyFactor) {
    BigDecimal balance = BigDecimal.TEN;
    for (int month = 0; month < 120; month++) {
      balance = balance.multiply(monthlyFactor, MathContext.DECIMAL128);
    }
    return balance.longValue();
  }

  private static Unit substitute(String template) {
    StringSubstitutor values = new StringSubstitutor(Map.of("name", "Ada", "city", "London"));
    return () -> values.replace(template).length();
  }

  private static Unit csv(String text) {
    var reader = new CsvMapper().readerFor(String[].class).with(CsvParser.Feature.WRAP_AS_ARRAY);
    return () -> reader.readValues(text).readAll().size();
  }

  private static int fill(Map<Integer, Integer> map, int[] keys) {
    for (int i = 0; i < 1_000; i++) {
      map.put(keys[i], i);
    }
    return map.size();
  }

  private static long drain(Queue<Integer> queue, int[] numbers) {
    for (int i = 0; i < 5_000; i++) {
      queue.add(numbers[i]);
    }
    long hash = 0;
    while (!queue.isEmpty()) {
      hash = 31 * hash + queue.remove();
    }
    return hash;
  }

  private static int[] sortedCopy(int[] numbers) {
    int[] copy = numbers.clone();
    Arrays.sort(copy);
    return copy;
  }

  /** The pattern so many times, with a number in the place of each hash sign. */
  private static Stream<String> lines(int count, String pattern) {
    return IntStream.range(0, count).mapToObj(i -> pattern.replace("#", Integer.toString(i)));
  }
}
