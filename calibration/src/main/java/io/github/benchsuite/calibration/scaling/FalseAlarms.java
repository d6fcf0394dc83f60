package io.github.benchsuite.calibration.scaling;

import static java.util.stream.Collectors.summarizingDouble;

import io.github.benchsuite.calibration.Hogs;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateResult;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Times the clean functions beside hogs: by the time meter, and by the {@link Sequential} way. */
public final class FalseAlarms {
  /** One gate, once. A skipped one lacks a ratio. */
  private record Run(String gate, List<AxisReading> readings, double seconds) {
    boolean has(Status status) {
      return readings.stream().anyMatch(reading -> reading.status() == status);
    }
  }

  private FalseAlarms() {}

  /** Runs each function so many times. */
  public static void print(int rounds) throws ForkFailure, InterruptedException {
    OwnForks forks = OwnForks.onThisJdk();
    List<Run> byMeter = new ArrayList<>();
    List<Run> sequential = new ArrayList<>();
    Hogs hogs = new Hogs();
    hogs.start(1);
    for (int round = 0; round < rounds; round++) {
      for (String gate : Clean.gates().keySet()) {
        long start = System.nanoTime();
        GateResult outcome =
            new Gates(forks).run(Clean.class, gate, Gates.DEFAULT, Meter.Kind.TIME);
        if (outcome.error().isPresent()) {
          throw new IllegalStateException(gate, outcome.error().get());
        }
        long between = System.nanoTime();
        byMeter.add(new Run(gate, outcome.readings(), (between - start) / 1e9));
        sequential.add(
            new Run(gate, Sequential.read(forks, gate), (System.nanoTime() - between) / 1e9));
      }
      System.err.printf(
          Locale.ROOT, "%s%n%s%n", line("Meter", byMeter), line("Sequential", sequential));
    }
    hogs.stop();
    System.out.println(
        "| | Runs | False alarms | Skips | Ratios | Median time | Longest |\n|:--|--:|--:|--:|--:|--:|--:|");
    System.out.println(line("The `time` meter", byMeter));
    System.out.println(line("One phase after the other", sequential));
  }

  private static String line(String title, List<Run> runs) {
    DoubleSummaryStatistics ratios =
        runs.stream()
            .flatMap(run -> run.readings().stream())
            .flatMap(reading -> reading.ratio().stream())
            .collect(summarizingDouble(Double::doubleValue));
    List<Double> seconds = runs.stream().map(Run::seconds).toList();
    return String.format(
        Locale.ROOT,
        "| %s | %d | %s | %s | %.1f to %.1f | %.1f s | %.1f s |",
        title,
        runs.size(),
        count(runs, Status.FAILED),
        count(runs, Status.SKIPPED),
        ratios.getMin(),
        ratios.getMax(),
        Statistics.median(seconds),
        Collections.max(seconds));
  }

  private static String count(List<Run> runs, Status status) {
    Map<String, Long> byCause = new TreeMap<>();
    for (Run run : runs) {
      run.readings().stream()
          .filter(reading -> reading.status() == status)
          .findFirst()
          .ifPresent(
              reading ->
                  byCause.merge(run.gate() + " " + reading.reason().orElseThrow(), 1L, Long::sum));
    }
    return runs.stream().filter(run -> run.has(status)).count()
        + (byCause.isEmpty() ? "" : " " + byCause);
  }
}
