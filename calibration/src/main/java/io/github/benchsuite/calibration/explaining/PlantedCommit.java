package io.github.benchsuite.calibration.explaining;

import io.github.benchsuite.calibration.Project;
import io.github.benchsuite.calibration.SortingCode;
import io.github.benchsuite.internal.report.BisectReport;
import io.github.benchsuite.internal.results.Bisection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Makes a repository in which one of 32 commits adds 20% of work and one does not build, and
 * bisects it.
 */
public final class PlantedCommit {

  private static final int COMMITS = 32;
  private static final int GUILTY = 21;
  private static final int BROKEN = 16;

  private PlantedCommit() {}

  public static void print() throws Exception {
    Project project = new Project("planted-commit", List.of());
    project.write(
        "src/test/java/app/WorkBench.java",
        """
        package app;
        public class WorkBench implements io.github.benchsuite.Suite {
          public void register(io.github.benchsuite.Benchmarks b) {
            b.measure("work", () -> new java.util.Random(1).ints(500).toArray(), Work::on);
          }
        }
        """);
    List<String> commits = new ArrayList<>();
    for (int number = 0; number <= COMMITS; number++) {
      project.write("src/main/java/app/Work.java", source(number));
      commits.add(project.commit("Change " + number));
    }
    double seconds = project.time("benchsuite:bisect", "-Dbenchsuite.good=" + commits.get(0));
    Bisection found = project.report("bisect.json", Bisection.class, Bisection.FORMAT);
    found.commits().forEach(probe -> System.out.println(BisectReport.sentence(probe)));
    System.out.printf(
        Locale.ROOT,
        "Planted in change %d, and found in %s after %.0f s%n",
        GUILTY,
        found.suspects().stream().map(commits::indexOf).toList(),
        seconds);
  }

  private static String source(int number) {
    return String.format(
        Locale.ROOT,
        """
        package app;
        class Work {
          static final int VERSION = %s;
          static long on(int[] values) {
            %s
          }
        }
        """,
        number == BROKEN ? "" : number,
        SortingCode.of(number < GUILTY ? 10 : 12));
  }
}
