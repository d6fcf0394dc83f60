package io.github.benchsuite.internal.results;

import io.github.benchsuite.internal.stats.GrowthFit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one cost of a sweep grows.
 *
 * @param axis like {@code fixed}, only where the benchmark has several axes
 * @param classes the one that fits best, and the next if the points cannot rule it out
 * @param misfitPercent how far the points typically lie from the best one
 */
public record Growth(
    String suite,
    String baseName,
    @Nullable String axis,
    @Nullable List<Row.Coordinate> fixed,
    String metric,
    List<String> classes,
    double misfitPercent) {

  /** For each cost of each sweep that has enough numeric points. */
  static List<Growth> allIn(List<Row> rows) {
    return Sweep.allIn(rows).stream()
        .flatMap(
            sweep ->
                costsOf(sweep.rows()).stream().flatMap(metric -> ofCost(sweep, metric).stream()))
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

  /**
   * Fits a metric's growth. It is empty with too few numeric points, and for a metric of which more
   * is better.
   */
  public static Optional<Growth> ofCost(Sweep sweep, String metric) {
    if (sweep.rows().stream().anyMatch(row -> row.judged().get(metric) == Row.Direction.HIGHER)) {
      return Optional.empty();
    }
    Map<Double, Double> costs = new HashMap<>();
    for (Row row : sweep.rows()) {
      sweep
          .sizeOf(row)
          .ifPresent(size -> row.value(metric).ifPresent(cost -> costs.put(size, cost)));
    }
    boolean alone = sweep.fixed().isEmpty();
    List<GrowthFit> fits = GrowthFit.best(costs);
    return fits.stream()
        .findFirst()
        .map(
            best ->
                new Growth(
                    sweep.rows().get(0).suite(),
                    sweep.rows().get(0).baseName(),
                    alone ? null : sweep.axes().get(0),
                    alone ? null : sweep.fixed(),
                    metric,
                    fits.stream().map(fit -> fit.growth().toString()).toList(),
                    Math.round(1000 * best.misfit()) / 10.0));
  }
}
