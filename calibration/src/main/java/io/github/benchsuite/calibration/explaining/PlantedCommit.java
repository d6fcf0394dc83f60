package io.github.benchsuite.calibration.explaining;

import io.github.benchsuite.calibration.Maven;
import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.report.BisectReport;
import io.github.benchsuite.internal.report.Template;
import io.github.benchsuite.internal.results.Bisection;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Makes a repository in which one of 32 commits adds 20% of work and one does not build, and
 * bisects it.
 */
public final class PlantedCommit {
  private static final Path FOLDER = Path.of("target/planted-commit").toAbsolutePath();
  private static final int COMMITS = 32;
  private static final int GUILTY = 21;
  private static final int BROKEN = 16;

  private PlantedCommit() {}

  public static void print() throws Exception {
    Folders.remove(FOLDER);
    Files.createDirectories(FOLDER);
    git("init", "--quiet");
    Files.writeString(
        FOLDER.resolve("pom.xml"),
        Template.resource(PlantedCommit.class, "pom.xml")
            .replace("@VERSION@", Row.class.getPackage().getImplementationVersion()));
    AtomicFile.write(
        FOLDER.resolve("src/test/java/app/WorkBench.java"),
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
      AtomicFile.write(FOLDER.resolve("src/main/java/app/Work.java"), source(number));
      git("add", "--all");
      git(
          "-c",
          "user.name=Calibration",
          "-c",
          "user.email=calibration@example.org",
          "commit",
          "--no-gpg-sign",
          "-m",
          "Change " + number);
      commits.add(git("rev-parse", "HEAD"));
    }

    double seconds =
        Maven.time(
            "--file",
            FOLDER.toString(),
            "benchsuite:bisect",
            "-Dbenchsuite.good=" + commits.get(0));
    Bisection found =
        ResultsFile.read(
            FOLDER.resolve("target/benchmarks/bisect.json"),
            "bisect.json",
            Bisection.class,
            Bisection.FORMAT);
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
            long sum = 0;
            for (int round = 0; round < %d; round++) {
              int[] sorted = values.clone();
              java.util.Arrays.sort(sorted);
              sum += sorted[round];
            }
            return sum;
          }
        }
        """,
        number == BROKEN ? "" : number,
        number < GUILTY ? 10 : 12);
  }

  private static String git(String... arguments) throws IOException {
    Program git =
        Program.run(
            FOLDER, Stream.concat(Stream.of("git"), Stream.of(arguments)).toArray(String[]::new));
    if (!git.succeeded()) {
      throw new IOException(git.errors());
    }
    return git.output().strip();
  }
}
