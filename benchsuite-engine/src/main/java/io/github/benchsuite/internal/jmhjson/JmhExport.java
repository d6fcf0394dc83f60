package io.github.benchsuite.internal.jmhjson;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.files.OwnFile;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.stats.Statistics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a run's timed rows as JMH would, for the tools that read its files. */
public final class JmhExport {
  /** The keys that JMH writes. */
  private static final List<String> PERCENTILES =
      List.of("0.0", "50.0", "90.0", "95.0", "99.0", "99.9", "99.99", "99.999", "99.9999", "100.0");

  private static final double CONFIDENCE = 0.999;

  private JmhExport() {}

  /** Takes each suite's class name by the name that its rows have. */
  public static void write(Results results, Map<String, String> classNames, Path file) {
    List<JmhResult> all = new ArrayList<>();
    Set<String> inAverageTime =
        results.results().stream()
            .flatMap(row -> Stream.ofNullable(row.jmh()))
            .filter(jmh -> jmh.mode().equals("avgt"))
            .map(Row.Jmh::benchmark)
            .collect(toSet());
    for (Row row : results.results()) {
      if (row.kind().isTimed() && row.hasLastingNumbers()) {
        String benchmark =
            row.jmh() != null
                ? row.jmh().benchmark()
                : classNames.getOrDefault(row.suite(), row.suite()).replace('$', '.')
                    + "."
                    + row.baseName();
        all.add(
            resultOf(
                row,
                benchmark,
                params(row, inAverageTime.contains(benchmark)),
                results.runOf(row).environment()));
      }
    }
    fileAt(file).write(Json.write(all));
  }

  /** Returns the place that {@code jmhJson} names. JMH's own files have more after the forks. */
  public static OwnFile fileAt(Path path) {
    return new OwnFile(
        path,
        "(?s)\\[\\s*(]|\\{.*?\"forks\"\\s*:\\s*\\d+,\\s*\"jvmArgs\")",
        "choose another jmhJson");
  }

  /**
   * A throughput becomes an average time, so only a parameter can set it apart from one that is.
   */
  private static Map<String, String> params(Row row, boolean hasAverageTime) {
    Map<String, String> params = new LinkedHashMap<>();
    for (Row.Coordinate point : row.points()) {
      if (!RowName.isMode(point.infix() + point.label())
          || (hasAverageTime && point.label().equals("thrpt"))) {
        params.put(point.axis(), point.label());
      }
    }
    return params;
  }

  private static String modeOf(Row row) {
    if (row.jmh() != null) {
      return row.jmh().mode().replace("thrpt", "avgt");
    }
    return Boolean.TRUE.equals(row.singleShot()) ? "ss" : "avgt";
  }

  private static JmhResult resultOf(
      Row row, String benchmark, Map<String, String> params, Run.Environment machine) {
    Timing timing = requireNonNull(row.timing());
    Double allocation = row.metrics().get(Row.ALLOCATION);
    return new JmhResult(
        row.jmh() == null ? null : row.jmh().version(),
        benchmark,
        modeOf(row),
        requireNonNullElse(row.threads(), 1),
        timing.samples().size(),
        Stream.concat(
                machine.jvmArgs().stream(),
                requireNonNullElse(row.jvmArgs(), List.<String>of()).stream())
            .toList(),
        machine.jdkVersion(),
        machine.vmName(),
        timing.sampleCount() / timing.samples().size(),
        params.isEmpty() ? null : params,
        metric(timing.meanTimeNs(), "ns/op", timing.samples()),
        allocation == null
            ? Map.of()
            : Map.of(
                JmhResult.ALLOCATION, metric(allocation, "B/op", List.of(List.of(allocation)))));
  }

  /** The error is JMH's kind: at 99.9%, over all iterations, and only from three of them on. */
  private static JmhResult.Metric metric(double score, String unit, List<List<Double>> samples) {
    List<Double> sorted = samples.stream().flatMap(List::stream).sorted().toList();
    double error = sorted.size() > 2 ? Statistics.marginOfMean(sorted, CONFIDENCE) : Double.NaN;
    Map<String, JmhResult.Figure> percentiles = new LinkedHashMap<>();
    for (String percent : PERCENTILES) {
      int rank = (int) Math.ceil(Double.parseDouble(percent) * sorted.size() / 100);
      percentiles.put(percent, new JmhResult.Figure(sorted.get(Math.max(1, rank) - 1)));
    }
    return new JmhResult.Metric(
        new JmhResult.Figure(score),
        new JmhResult.Figure(error),
        List.of(new JmhResult.Figure(score - error), new JmhResult.Figure(score + error)),
        percentiles,
        unit,
        samples.stream().map(fork -> fork.stream().map(JmhResult.Figure::new).toList()).toList(),
        null);
  }
}
