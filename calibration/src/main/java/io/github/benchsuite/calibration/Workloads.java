package io.github.benchsuite.calibration;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.commonmark.parser.Parser;
import org.jsoup.Jsoup;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The operations that both tools time. JMH calls these methods, and so does {@code TwinBench}. */
@State(Scope.Thread)
@SuppressWarnings("FieldCanBeFinal") // A final field with a constant would be folded away.
public class Workloads {
  /** From the shortest to the longest. */
  static final List<String> NAMES =
      List.of(
          "empty",
          "mix",
          "log",
          "longMethod",
          "split",
          "gson",
          "jackson",
          "hashMap",
          "regex",
          "commonmark",
          "jsoup",
          "editDistance",
          "sort");

  private long number = 0x9E3779B97F4A7C15L;
  private double real = 42;
  private String line = "alpha,beta,gamma,delta,epsilon";

  private final Pattern address = Pattern.compile("\\w+@\\w+\\.org");
  private final int[] unsorted = new Random(1).ints(150_000).toArray();
  private final String json =
      IntStream.range(0, 20)
          .mapToObj(i -> "{\"id\":" + i + ",\"name\":\"user" + i + "\",\"tags\":[\"a\",\"b\"]}")
          .collect(joining(",", "[", "]"));
  private final String prose = "write to someone@example.org or call the office today ".repeat(100);
  private final String left = prose.substring(0, 700);
  private final String right = prose.substring(17, 717);

  private final String markdown =
      """
      ## A heading

      Some *text* with a [link](/to/page "title"), `code` and **more** &amp; less.

      - one
      - two
        > quoted

      ```java
      int a = 1;
      ```

      """
          .repeat(40);
  private final String html =
      "<!doctype html><title>A page</title><script>let a = 1 < 2;</script>"
          + """
          <div class="entry" id=e><h2>Fish &amp; chips</h2><!-- A comment -->
          <p>Some <b>text</b> with a <a href='/to/page?a=1'>link</a><br><img src=a.png alt="">
          <ul><li>one<li>two</ul><table><tr><th>key<td>value</table></div>
          """
              .repeat(40);

  /** Loaded on first use, so that the other workloads do not wait for it. */
  private static final class Jackson {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }

  @Benchmark
  public void empty() {}

  @Benchmark
  public long mix() {
    long x = (number ^ (number >>> 30)) * 0xBF58476D1CE4E5B9L;
    x = (x ^ (x >>> 27)) * 0x94D049BB133111EBL;
    return x ^ (x >>> 31);
  }

  @Benchmark
  public double log() {
    return Math.log(real);
  }

  /** A primitive result from a method that is too long for the JIT to inline by itself. */
  @Benchmark
  public long longMethod() {
    long a = number;
    long b = ~number;
    long c = number >>> 7;
    long d = number << 11;
    a = (a ^ (b >>> 7)) * c + (d << 3);
    b = (b ^ (c >>> 8)) * d + (a << 4);
    c = (c ^ (d >>> 9)) * a + (b << 5);
    d = (d ^ (a >>> 10)) * b + (c << 6);
    a = (a ^ (b >>> 11)) * c + (d << 7);
    b = (b ^ (c >>> 12)) * d + (a << 8);
    c = (c ^ (d >>> 13)) * a + (b << 9);
    d = (d ^ (a >>> 14)) * b + (c << 10);
    a = (a ^ (b >>> 15)) * c + (d << 11);
    b = (b ^ (c >>> 16)) * d + (a << 12);
    c = (c ^ (d >>> 17)) * a + (b << 13);
    d = (d ^ (a >>> 18)) * b + (c << 14);
    a = (a ^ (b >>> 19)) * c + (d << 15);
    b = (b ^ (c >>> 20)) * d + (a << 16);
    c = (c ^ (d >>> 21)) * a + (b << 17);
    d = (d ^ (a >>> 22)) * b + (c << 18);
    a = (a ^ (b >>> 23)) * c + (d << 19);
    b = (b ^ (c >>> 24)) * d + (a << 20);
    c = (c ^ (d >>> 25)) * a + (b << 21);
    d = (d ^ (a >>> 26)) * b + (c << 22);
    return a + b + c + d;
  }

  @Benchmark
  public Object split() {
    return line.split(",", -1);
  }

  @Benchmark
  public Object gson() {
    return JsonParser.parseString(json);
  }

  @Benchmark
  public Object jackson() throws IOException {
    return Jackson.MAPPER.readTree(json);
  }

  @Benchmark
  public Object hashMap() {
    Map<Integer, Integer> map = new HashMap<>();
    for (int i = 0; i < 1_000; i++) {
      map.put(unsorted[i], i);
    }
    return map;
  }

  @Benchmark
  public long regex() {
    return address.matcher(prose).results().count();
  }

  @Benchmark
  public Object commonmark() {
    return Parser.builder().build().parse(markdown);
  }

  @Benchmark
  public Object jsoup() {
    return Jsoup.parse(html);
  }

  @Benchmark
  public int editDistance() {
    return LevenshteinDistance.getDefaultInstance().apply(left, right);
  }

  @Benchmark
  public Object sort() {
    int[] values = unsorted.clone();
    Arrays.sort(values);
    return values;
  }
}
