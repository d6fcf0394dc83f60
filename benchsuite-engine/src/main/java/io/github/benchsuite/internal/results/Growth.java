package io.github.benchsuite.internal.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.benchsuite.internal.stats.GrowthFit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How one cost of a sweep grows.
 *
 * @param classes the one that fits best, and the next if the points cannot rule it out
 * @param misfitPercent how far the points typically lie from the best one
 */
public record Growth(
    String suite, String baseName, String metric, List<String> classes, double misfitPercent) {
  /** For each cost of each sweep that has enough numeric points. */
  static List<Growth> allIn(List<Row> rows) {
    Map<List<String>, List<Row>> sweeps =
        rows.stream()
            .filter(row -> row.size().isPresent())
            .collect(
                groupingBy(
                    row -> List.of(row.suite(), row.baseName()), LinkedHashMap::new, toList()));
    return sweeps.values().stream()
        .flatMap(
            sweep ->
                costsOf(sweep).stream()
                    .filter(
                        metric ->
                            sweep.stream()
                                .noneMatch(row -> row.judged().get(metric) == Row.Direction.HIGHER))
                    .flatMap(metric -> of(sweep, metric).stream()))
        .toList();
  }

  /** The metrics whose growth is shown: those for which lower is better, or else the first. */
  public static List<String> costsOf(List<Row> sweep) {
    List<String> costs =
        sweep.stream()
            .flatMap(row -> row.judged().entrySet().stream())
            .filter(metric -> metric.getValue() == Row.Direction.LOWER)
            .map(Map.Entry::getKey)
            .distinct()
            .toList();
    return costs.isEmpty() ? sweep.stream().flatMap(Row::ownMetrics).limit(1).toList() : costs;
  }

  private static Optional<Growth> of(List<Row> sweep, String metric) {
    Map<Double, Double> costs = new HashMap<>();
    sweep.forEach(
        row -> row.value(metric).ifPresent(cost -> costs.put(row.size().orElseThrow(), cost)));
    List<GrowthFit> fits = GrowthFit.best(costs);
    return fits.stream()
        .findFirst()
        .map(
            best ->
                new Growth(
                    sweep.get(0).suite(),
                    sweep.get(0).baseName(),
                    metric,
                    fits.stream().map(fit -> fit.growth().toString()).toList(),
                    Math.round(1000 * best.misfit()) / 10.0));
  }
}
