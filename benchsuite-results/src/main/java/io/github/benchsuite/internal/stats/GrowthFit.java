package io.github.benchsuite.internal.stats;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A growth class fitted to a sweep, as a fixed cost plus a multiple of the class.
 *
 * @param misfit the root mean square of the points' relative errors
 * @param rise the fitted cost at the largest size over that at the smallest
 */
public record GrowthFit(GrowthClass growth, double misfit, double rise) {
  /** With two parameters, fewer points would fit nearly anything. */
  private static final int MIN_POINTS = 4;

  /** No timed point is surer than this, so a closer fit is luck. */
  private static final double NOISE = 0.04;

  /** A class is ruled out by a misfit of over this many times the best one. */
  private static final double CLEARLY_WORSE = 2;

  /** A curve that rises by less is a constant under another name. */
  private static final double LEAST_RISE = 1.25;

  /**
   * The class that fits best and, if the data cannot rule it out, the next best. It is empty with
   * fewer than four points that have a positive size and cost.
   */
  public static List<GrowthFit> best(Map<Double, Double> costBySize) {
    NavigableMap<Double, Double> points = new TreeMap<>(costBySize);
    points.entrySet().removeIf(point -> point.getKey() <= 0 || point.getValue() <= 0);
    if (points.size() < MIN_POINTS) {
      return List.of();
    }
    List<GrowthFit> fits =
        Stream.of(GrowthClass.values())
            .map(growth -> of(growth, points))
            .filter(fit -> fit.growth == GrowthClass.CONSTANT || fit.rise >= LEAST_RISE)
            .sorted(Comparator.comparingDouble(GrowthFit::misfit))
            .toList();
    double limit = Math.max(NOISE, CLEARLY_WORSE * fits.get(0).misfit);
    return fits.stream().filter(fit -> fit.misfit <= limit).limit(2).toList();
  }

  /** Least squares of the relative errors, so that the largest point does not decide alone. */
  private static GrowthFit of(GrowthClass growth, NavigableMap<Double, Double> points) {
    // A scale factor such as 0.1 stands for some number of things, and not for a tenth of one.
    double unit = Math.min(1, points.firstKey());
    double first = growth.at(points.firstKey() / unit);
    double last = growth.at(points.lastKey() / unit);
    double[] u = points.values().stream().mapToDouble(cost -> 1 / cost).toArray();
    double[] v =
        points.entrySet().stream()
            .mapToDouble(point -> growth.at(point.getKey() / unit) / last / point.getValue())
            .toArray();
    double[] ones = DoubleStream.generate(() -> 1).limit(u.length).toArray();

    // The normal equations of fixed * u + factor * v = 1, where neither part may be negative.
    double determinant = dot(u, u) * dot(v, v) - dot(u, v) * dot(u, v);
    double fixed = (dot(u, ones) * dot(v, v) - dot(v, ones) * dot(u, v)) / determinant;
    double factor = (dot(v, ones) * dot(u, u) - dot(u, ones) * dot(u, v)) / determinant;
    if (growth == GrowthClass.CONSTANT || !(factor > 0 && determinant > 0)) {
      fixed = dot(u, ones) / dot(u, u);
      factor = 0;
    } else if (fixed < 0) {
      fixed = 0;
      factor = dot(v, ones) / dot(v, v);
    }

    double squares = 0;
    for (int i = 0; i < u.length; i++) {
      squares += Math.pow(fixed * u[i] + factor * v[i] - 1, 2);
    }
    return new GrowthFit(
        growth, Math.sqrt(squares / u.length), (fixed + factor) / (fixed + factor * first / last));
  }

  private static double dot(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }
}
