package io.github.benchsuite.calibration.selecting;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.calibration.Project;
import io.github.benchsuite.calibration.SortingCode;
import io.github.benchsuite.internal.report.ComparisonReport;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times whole builds that compare generated suites with their last commit. */
public final class Skipping {
  static final List<String> JMH = List.of("org.openjdk.jmh:jmh-core:1.37");

  private static final Set<Integer> REACHED = Set.of(7, 23, 41);
  private static final int SLOWED = 37;
  private static final int IMPLEMENTATIONS = 15;

  private Skipping() {}

  /** Prints the builds that skip rows. */
  public static void print() throws Exception {
    header();
    for (boolean jmh : List.of(false, true)) {
      String kind = jmh ? "JMH: " : "";
      FiftyRows suite = new FiftyRows(jmh);
      // This build puts the old side into the cache.
      suite.project.time("benchsuite:compare", "-Dbenchsuite.against=git:HEAD");
      suite.edit(row -> FiftyRows.ROUNDS, "/**\n * A comment.\n */", 0);
      compare(kind + "comments only", suite.project);
      suite.edit(row -> FiftyRows.ROUNDS, "", 1);
      compare(kind + "a method that nothing calls, in each class", suite.project);
      compare("… with only one row selected", suite.project, "-Dbenchsuite.only=work0");
      if (!jmh) {
        slowThree(suite);
        compare("3 rows do 20% more work", suite.project);
      }
    }
    compare("JMH: 1 of 15 implementations does 20% more work", oneOfManyImplementations());
  }

  /** Prints the builds that pair every row, for comparison. */
  public static void printUnskipped() throws Exception {
    header();
    FiftyRows suite = new FiftyRows(false);
    slowThree(suite);
    compare(
        "3 rows do 20% more work, with `measureUntouched`",
        suite.project, "-Dbenchsuite.measureUntouched");
  }

  /** Prints a build in which the change reaches every row, and the time is short. */
  public static void printBudgeted() throws Exception {
    header();
    FiftyRows suite = new FiftyRows(false);
    suite.edit(row -> row == SLOWED ? FiftyRows.ROUNDS * 13 / 10 : FiftyRows.ROUNDS, "", 0);
    compare(
        "1 row does 30% more work, with `measureUntouched` and `timeBudget=5m`",
        suite.project, "-Dbenchsuite.measureUntouched", "-Dbenchsuite.timeBudget=5m");
  }

  private static void slowThree(FiftyRows suite) {
    suite.edit(row -> REACHED.contains(row) ? FiftyRows.ROUNDS * 12 / 10 : FiftyRows.ROUNDS, "", 0);
  }

  private static Project oneOfManyImplementations() throws IOException {
    Project project = new Project("implementations", JMH);
    for (int number = 0; number < IMPLEMENTATIONS; number++) {
      writeImplementation(project, number, FiftyRows.ROUNDS);
    }
    project.write(
        "src/test/java/app/SortBench.java",
        """
        package app;
        import java.util.function.*;
        import org.openjdk.jmh.annotations.*;
        @State(Scope.Thread)
        public class SortBench {
          public enum Kind {
            @CONSTANTS@;
            final Supplier<ToLongFunction<int[]>> maker;
            Kind(Supplier<ToLongFunction<int[]>> maker) { this.maker = maker; }
          }
          @Param Kind kind;
          ToLongFunction<int[]> sorter;
          int[] values = new java.util.Random(1).ints(200).toArray();
          @Setup public void pick() { sorter = kind.maker.get(); }
          @Benchmark public long sort() { return sorter.applyAsLong(values); }
        }
        """
            .replace(
                "@CONSTANTS@",
                IntStream.range(0, IMPLEMENTATIONS)
                    .mapToObj(number -> "KIND" + number + "(Sorter" + number + "::new)")
                    .collect(joining(", "))));
    project.commit("The old side");
    writeImplementation(project, 7, FiftyRows.ROUNDS * 12 / 10);
    return project;
  }

  private static void writeImplementation(Project project, int number, int rounds) {
    project.write(
        "src/main/java/app/Sorter" + number + ".java",
        String.format(
            Locale.ROOT,
            """
            package app;
            public class Sorter%d implements java.util.function.ToLongFunction<int[]> {
              public long applyAsLong(int[] values) {
                %s
              }
            }
            """,
            number,
            SortingCode.of(rounds)));
  }

  private static void header() {
    System.out.println("| The change | Seconds | Untouched | Verdicts |\n|:--|--:|--:|:--|");
  }

  private static void compare(String change, Project project, String... settings) throws Exception {
    double seconds =
        project.time(
            Stream.concat(
                    Stream.of("clean", "benchsuite:compare", "-Dbenchsuite.against=git:HEAD"),
                    Stream.of(settings))
                .toArray(String[]::new));
    Comparisons all = project.report("comparison.json", Comparisons.class, Comparisons.FORMAT);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f | %d of %d | %s |%n",
        change,
        seconds,
        all.comparisons().stream().filter(Comparison::passedUntouched).count(),
        all.comparisons().size(),
        new ComparisonReport(all).outcome());
  }
}
