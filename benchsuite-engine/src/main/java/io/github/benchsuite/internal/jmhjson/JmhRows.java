package io.github.benchsuite.internal.jmhjson;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.plan.JmhPoints;
import io.github.benchsuite.internal.plan.RowName;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Timing;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Names and converts JMH's results as a run here would have.
 *
 * @param inSeveralModes the benchmarks whose rows say their mode
 */
record JmhRows(Set<String> inSeveralModes, Secrets secrets) {
  /** Some versions lead a profiler's name with a dot, and put one before a percentile. */
  private static final Pattern LEADING_DOT = Pattern.compile("^·");

  private static final Pattern PERCENTILE = Pattern.compile("(.*[·:])?p[01]\\.\\d+");

  /** The benchmarks that these results have in modes of which one cannot stand for another. */
  static Set<String> inUnlikeModes(List<JmhResult> results) {
    return inSeveral(results, mode -> mode.replace("thrpt", "avgt"));
  }

  /**
   * A method that declares several modes has them all in one file. Between files, it may have
   * changed its mode.
   */
  static JmhRows of(JmhFile file, Set<String> inUnlikeModes, Secrets secrets) {
    Set<String> several = new HashSet<>(inSeveral(file.results(), UnaryOperator.identity()));
    several.addAll(inUnlikeModes);
    return new JmhRows(several, secrets);
  }

  private static Set<String> inSeveral(List<JmhResult> results, UnaryOperator<String> kindOfMode) {
    return results.stream()
        .collect(
            groupingBy(
                JmhResult::benchmark,
                Collectors.mapping(result -> kindOfMode.apply(result.mode()), toSet())))
        .entrySet()
        .stream()
        .filter(modes -> modes.getValue().size() > 1)
        .map(Map.Entry::getKey)
        .collect(toSet());
  }

  /**
   * JMH writes a dot before a nested class too, so a capital letter tells where the package ends.
   */
  static SuiteClass classOf(JmhResult result) {
    String dotted = result.benchmark().replaceFirst("\\.[^.]*$", "");
    Matcher outermost = Pattern.compile("(?<![^.])\\p{Lu}").matcher(dotted);
    int start = outermost.find() ? outermost.start() : dotted.length();
    return new SuiteClass(dotted.substring(0, start) + dotted.substring(start).replace('.', '$'));
  }

  Row row(JmhResult result, String runId) {
    List<Row.Coordinate> points =
        JmhPoints.coordinates(
            requireNonNullElse(result.params(), Map.of()),
            Optional.of(result.mode()).filter(any -> inSeveralModes.contains(result.benchmark())));
    RowName name =
        RowName.of(
            classOf(result).simpleName(),
            result.benchmark().substring(result.benchmark().lastIndexOf('.') + 1),
            points);
    int threads = Math.max(1, requireNonNullElse(result.threads(), 1));
    JmhResult.Metric primary = result.primaryMetric();
    Optional<Timing> timing = JmhTimes.of(primary, threads).flatMap(JmhTimes::timing);
    List<String> jvmArgs = secrets.redact(requireNonNullElse(result.jvmArgs(), List.of()));
    Map<String, Double> metrics = metrics(result, points);
    return new Row(
        name.id(),
        runId,
        name.suite(),
        name.name(),
        name.baseName(),
        points,
        Row.Kind.JMH,
        timing.isPresent() ? Row.Status.OK : Row.Status.FAILED,
        timing.isPresent()
            ? null
            : "has the score "
                + primary.score().value
                + " "
                + primary.scoreUnit()
                + ", which gives no time for an operation.",
        Objects.equals(result.forks(), 0)
            ? List.of(
                "JMH ran it with no fork, so other benchmarks shared its JVM and shaped its code.")
            : List.of(),
        metrics,
        metrics.containsKey(Row.ALLOCATION) ? Map.of(Row.ALLOCATION, Row.Direction.LOWER) : null,
        jvmArgs.isEmpty() ? null : jvmArgs,
        threads > 1 ? threads : null,
        result.mode().equals("ss") ? true : null,
        null,
        new Row.Jmh(result.benchmark(), result.mode(), result.jmhVersion()),
        timing.orElse(null),
        null);
  }

  private static Map<String, Double> metrics(JmhResult result, List<Row.Coordinate> points) {
    Map<String, Double> metrics = new LinkedHashMap<>();
    for (Row.Coordinate point : points) {
      if (point.value() != null) {
        metrics.put(point.axis(), point.value());
      }
    }
    requireNonNullElse(result.secondaryMetrics(), Map.<String, JmhResult.Metric>of())
        .forEach(
            (key, metric) -> {
              String name = LEADING_DOT.matcher(key).replaceFirst("");
              if (Double.isFinite(metric.score().value) && !PERCENTILE.matcher(name).matches()) {
                metrics.putIfAbsent(
                    name.equals(JmhResult.ALLOCATION) ? Row.ALLOCATION : name,
                    metric.score().value);
              }
            });
    return metrics;
  }
}
