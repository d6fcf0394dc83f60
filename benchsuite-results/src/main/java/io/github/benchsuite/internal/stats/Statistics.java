package io.github.benchsuite.internal.stats;

import java.util.Collection;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.statistics.distribution.TDistribution;

/** The few estimators that results are built from. */
public final class Statistics {
  private record Quantile(double probability, int degreesOfFreedom) {}

  /** Each takes a numerical search, and a sequential test asks for the same few at every look. */
  private static final Map<Quantile, Double> STUDENT_QUANTILES = new ConcurrentHashMap<>();

  private Statistics() {}

  /** The middle value, or the mean of the middle two. */
  public static double median(Collection<Double> values) {
    double[] sorted = sorted(values);
    return sorted[(sorted.length - 1) / 2] / 2 + sorted[sorted.length / 2] / 2;
  }

  /** The smallest value that at least {@code percent} of the values do not exceed. */
  public static double percentile(Collection<Double> values, int percent) {
    double[] sorted = sorted(values);
    return sorted[(int) indexOfPercentile(sorted.length, percent)];
  }

  /** Where that value lies among so many in ascending order. */
  public static long indexOfPercentile(long count, int percent) {
    return Math.max(1, (percent * count + 99) / 100) - 1;
  }

  /** Half the width of Student's 95% interval for the mean of two or more independent values. */
  public static double marginOfMean(Collection<Double> values) {
    return marginOfMean(values, 0.95);
  }

  /** Returns the margin of a mean at any level of confidence. */
  public static double marginOfMean(Collection<Double> values, double level) {
    int n = values.size();
    double mean = values.stream().mapToDouble(value -> value).sum() / n;
    double variance =
        values.stream().mapToDouble(value -> Math.pow(value - mean, 2)).sum() / (n - 1);
    return studentQuantile((1 + level) / 2, n - 1) * Math.sqrt(variance / n);
  }

  static double studentQuantile(double probability, int degreesOfFreedom) {
    return STUDENT_QUANTILES.computeIfAbsent(
        new Quantile(probability, degreesOfFreedom),
        any -> TDistribution.of(degreesOfFreedom).inverseCumulativeProbability(probability));
  }

  /** The k for which cost grows as size^k between two points, where there is one. */
  public static OptionalDouble growthExponent(
      double size, double cost, double nextSize, double nextCost) {
    if (size <= 0 || cost <= 0 || nextSize <= 0 || nextCost <= 0 || size == nextSize) {
      return OptionalDouble.empty();
    }
    return OptionalDouble.of(Math.log(nextCost / cost) / Math.log(nextSize / size));
  }

  private static double[] sorted(Collection<Double> values) {
    return values.stream().mapToDouble(value -> value).sorted().toArray();
  }
}
