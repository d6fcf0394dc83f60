package io.github.benchsuite.calibration.paired;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.calibration.Hogs;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.stats.Slowdown;
import io.github.benchsuite.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Measures each workload as a plain run does. It counts the warnings, and the points that stored
 * numbers would call a regression against the round before. None deserves either.
 */
public final class WarningRates {
  private record Point(Measurement measured, double seconds) {

    double nanos() {
      return measured.timing().orElseThrow().meanTimeNs();
    }
  }

  private WarningRates() {}

  public static void print(int rounds) throws Exception {
    OwnForks forks = OwnForks.onThisJdk();
    Drivers drivers = new Drivers(forks.launcher(), forks.jvm(), OwnForks.SETTINGS.sampling());
    Hogs hogs = new Hogs();
    System.out.println(
        "| Machine | Points | With more forks | Median time | Longest | Stored regressions | Warnings |\n|:--|--:|--:|--:|--:|--:|:--|");
    printLine("Idle", measure(drivers, rounds));
    hogs.start(1);
    printLine("Busy", measure(drivers, rounds));
    hogs.stop();
  }

  private static List<Point> measure(Drivers drivers, int rounds) throws Exception {
    List<Point> points = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      for (Work work : Work.values()) {
        long start = System.nanoTime();
        Measurement measured = drivers.of(PlantedSuite.point(work, Plant.EVEN)).measure();
        points.add(new Point(measured, (System.nanoTime() - start) / 1e9));
      }
    }
    return points;
  }

  private static void printLine(String machine, List<Point> points) {
    int usualForks = Budget.of(OwnForks.SETTINGS.sampling()).forks();
    List<Double> seconds = points.stream().map(Point::seconds).toList();
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %d | %.1f s | %.1f s | %s | %s |%n",
        machine,
        points.size(),
        points.stream()
            .filter(point -> point.measured.timing().orElseThrow().samples().size() > usualForks)
            .count(),
        Statistics.median(seconds),
        Collections.max(seconds),
        storedRegressions(points),
        points.stream()
            .flatMap(point -> point.measured.warnings().stream())
            .collect(
                groupingBy(
                    warning -> warning.replaceFirst("[,:.\\d].*", ""), TreeMap::new, counting())));
  }

  private static String storedRegressions(List<Point> points) {
    int round = Work.values().length;
    double threshold = OwnForks.SETTINGS.comparing().thresholdPercent();
    return IntStream.range(round, points.size())
            .filter(
                i ->
                    Slowdown.percent(points.get(i - round).nanos(), points.get(i).nanos(), false)
                        > threshold)
            .count()
        + " of "
        + (points.size() - round);
  }
}
