package io.github.benchsuite.calibration;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.stats.Statistics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times each workload with JMH and with benchsuite in turn, so that both meet the same machine. */
final class Accuracy {
  private static final DateTimeFormatter RUN_ID_TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd'T'HHmmss.SSSX", Locale.ROOT);

  /** One tool's result for one workload in one round. */
  private record Measured(double nanos, double bytes, double seconds) {}

  private Accuracy() {}

  static void print(List<String> workloads, int rounds) throws Exception {
    System.out.println(
        "| Operation | JMH | JMH's range | `normal` | Difference | JMH, B | `normal`, B"
            + " | `normal`, s | `quick`, s |");
    System.out.println("|:--|" + "--:|".repeat(8));
    for (String workload : workloads) {
      List<Measured> jmh = new ArrayList<>();
      List<Measured> normal = new ArrayList<>();
      List<Measured> quick = new ArrayList<>();
      for (int round = 0; round < rounds; round++) {
        jmh.add(withJmh(workload));
        normal.add(withBenchsuite(workload, Effort.NORMAL));
        quick.add(withBenchsuite(workload, Effort.QUICK));
      }
      Files.writeString(
          Path.of("target", "accuracy-" + workload + ".json"),
          Json.write(Map.of("jmh", jmh, "normal", normal, "quick", quick)));
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %s | %s | %+.1f%% | %.1f | %.1f | %s | %s |%n",
          workload,
          Quantities.time(median(jmh, Measured::nanos)),
          range(jmh),
          Quantities.time(median(normal, Measured::nanos)),
          100 * (median(normal, Measured::nanos) / median(jmh, Measured::nanos) - 1),
          median(jmh, Measured::bytes),
          median(normal, Measured::bytes),
          seconds(normal),
          seconds(quick));
    }
  }

  private static Measured withJmh(String workload) throws RunnerException {
    long start = System.nanoTime();
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include("Workloads\\." + workload + "$")
                    .mode(Mode.AverageTime)
                    .timeUnit(TimeUnit.NANOSECONDS)
                    .forks(1)
                    .warmupIterations(4)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(2)
                    .measurementTime(TimeValue.seconds(1))
                    .addProfiler(GCProfiler.class)
                    .verbosity(VerboseMode.SILENT)
                    .shouldFailOnError(true)
                    .build())
            .runSingle();
    return new Measured(
        result.getPrimaryResult().getScore(),
        requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore(),
        (System.nanoTime() - start) / 1e9);
  }

  private static Measured withBenchsuite(String workload, Effort effort) throws Exception {
    Results results = Maven.measure("TwinBench:" + workload, effort);
    Row row = results.results().get(0);
    // A run's id begins with the time at which its first fork was about to start.
    Instant start =
        Instant.from(RUN_ID_TIME.parse(row.runId().substring(0, row.runId().indexOf('-'))));
    return new Measured(
        requireNonNull(row.timing()).meanTimeNs(),
        requireNonNull(row.metrics().get(Row.ALLOCATION)),
        Duration.between(start, Instant.parse(results.generatedAt())).toMillis() / 1e3);
  }

  private static double median(List<Measured> readings, Function<Measured, Double> figure) {
    return Statistics.median(readings.stream().map(figure).toList());
  }

  /** The fastest and the slowest round, from the median. */
  private static String range(List<Measured> readings) {
    DoubleSummaryStatistics nanos =
        readings.stream().mapToDouble(Measured::nanos).summaryStatistics();
    double median = median(readings, Measured::nanos);
    return String.format(
        Locale.ROOT,
        "%+.0f%% to %+.0f%%",
        100 * (nanos.getMin() / median - 1),
        100 * (nanos.getMax() / median - 1));
  }

  /** The median round, and the longest. */
  private static String seconds(List<Measured> readings) {
    return String.format(
        Locale.ROOT,
        "%.2f (%.2f)",
        median(readings, Measured::seconds),
        readings.stream().mapToDouble(Measured::seconds).max().orElseThrow());
  }
}
