package io.github.benchsuite.calibration.selecting;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.calibration.Project;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A library of 50 classes with one row for each, in five suites. The classes take turns at five
 * kinds of work, and an edit changes how many rounds of it some of them do.
 */
final class FiftyRows {
  static final int ROWS = 50;
  static final int ROUNDS = 10;

  private static final int ROWS_PER_SUITE = 10;

  private static final List<String> WORK =
      List.of(
          "String[] sorted = words.clone(); Arrays.sort(sorted); sum += sorted[round].length();",
          "Map<String, Integer> counts = new HashMap<>(); for (String word : words) counts.merge(word, 1, Integer::sum); sum += counts.size();",
          "sum += String.join(\",\", words).replace(\"1\", \"one\").length();",
          "for (String word : words) sum += DIGITS.matcher(word).find() ? 1 : 0;",
          "sum += Arrays.stream(words).map(String::toUpperCase).distinct().count();");

  final Project project;

  FiftyRows(boolean jmh) throws IOException {
    project = new Project(jmh ? "fifty-jmh-rows" : "fifty-rows", jmh ? Skipping.JMH : List.of());
    for (int suite = 0; suite < ROWS / ROWS_PER_SUITE; suite++) {
      project.write(
          "src/test/java/app/Part" + suite + "Bench.java", jmh ? jmhClass(suite) : suite(suite));
    }
    edit(row -> ROUNDS, "", 0);
    project.commit("The old side");
  }

  /**
   * Writes the library.
   *
   * @param comment goes at the top of each class
   * @param unused changes a method that each class has, and that nothing calls
   */
  void edit(IntUnaryOperator roundsOfRow, String comment, int unused) {
    for (int row = 0; row < ROWS; row++) {
      project.write(
          "src/main/java/app/Work" + row + ".java",
          String.format(
              Locale.ROOT,
              """
              package app;
              import java.util.*;
              %s
              public class Work%d {
                static final java.util.regex.Pattern DIGITS = java.util.regex.Pattern.compile("[0-9]{3}");
                public static long on(String[] words) {
                  long sum = 0;
                  for (int round = 0; round < %d; round++) { %s }
                  return sum;
                }
                public static int unused() { return %d; }
              }
              """,
              comment,
              row,
              roundsOfRow.applyAsInt(row),
              WORK.get(row % WORK.size()),
              unused));
    }
  }

  private static String suite(int number) {
    return source(
        """
        public class Part# implements io.github.benchsuite.Suite {
          public void register(io.github.benchsuite.Benchmarks b) {
        """,
        "b.measure(\"work#\", () -> words(), Work#::on);\n",
        "}\n",
        number);
  }

  private static String jmhClass(int number) {
    return source(
        """
        import org.openjdk.jmh.annotations.*;
        @State(Scope.Thread) public class Part# {
          String[] words = words();
        """,
        "@Benchmark public long work#() { return Work#.on(words); }\n",
        "",
        number);
  }

  /** In the head, # stands for the suite, and in a row's line for its number. */
  private static String source(String head, String line, String tail, int suite) {
    return "package app;\n"
        + head.replace("#", suite + "Bench")
        + IntStream.range(suite * ROWS_PER_SUITE, (suite + 1) * ROWS_PER_SUITE)
            .mapToObj(row -> line.replace("#", Integer.toString(row)))
            .collect(joining())
        + tail
        + "static String[] words() { return new java.util.Random(1).ints(100, 0, 2000).mapToObj(n -> \"w\" + n).toArray(String[]::new); }\n}\n";
  }
}
