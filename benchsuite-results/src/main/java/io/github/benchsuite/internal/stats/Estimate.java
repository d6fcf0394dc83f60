package io.github.benchsuite.internal.stats;

import java.util.List;

/**
 * How far two means are apart, in percent of the baseline's. If that is 0, the percentages are of
 * the current mean: they then give the direction, but are not for showing.
 */
public record Estimate(double baseline, double current, double percent, double low, double high) {
  /** A few pairs can agree by luck more closely than JVMs do, and would give a false certainty. */
  private static final double LEAST_SPREAD = 0.005;

  /**
   * The ratio of the means, with the interval of a ratio estimator. Only whole pairs are
   * independent: a JVM keeps its luck with the JIT for life.
   *
   * @param pairs two or more
   * @param tail the chance, at one look, that the truth lies beyond one given end
   */
  public static Estimate of(List<PairValues> pairs, double tail) {
    int n = pairs.size();
    double weights = pairs.stream().mapToDouble(PairValues::weight).sum();
    double baseline =
        pairs.stream().mapToDouble(pair -> pair.weight() * pair.baseline()).sum() / weights;
    double current =
        pairs.stream().mapToDouble(pair -> pair.weight() * pair.current()).sum() / weights;
    boolean positive = baseline > 0 && current > 0;
    double scale = scale(baseline, current);
    double change = (current - baseline) / scale;

    double squares = 0;
    for (PairValues pair : pairs) {
      double residual =
          positive
              ? pair.current() / current - pair.baseline() / baseline
              : (pair.current() - pair.baseline()) / scale - change;
      squares += Math.pow(residual * pair.weight() * n / weights, 2);
    }
    // A count or a size comes out the same every time, and is known exactly.
    boolean exact = pairs.stream().distinct().count() == 1;
    double spread = exact ? 0 : Math.max(LEAST_SPREAD, Math.sqrt(squares / (n - 1)));
    double margin = Statistics.studentQuantile(1 - tail, n - 1) * spread / Math.sqrt(n);

    // Ratios spread evenly on a log scale, where twice as slow mirrors twice as fast.
    double low = positive ? change + (1 + change) * Math.expm1(-margin) : change - margin;
    double high = positive ? change + (1 + change) * Math.expm1(margin) : change + margin;
    return new Estimate(baseline, current, 100 * change, 100 * low, 100 * high);
  }

  /** Returns it with each end of its interval so many points further out. */
  public Estimate widenedBy(double points) {
    return new Estimate(baseline, current, percent, low - points, high + points);
  }

  /**
   * Returns it with the part of its interval that another has too, and that holds its own value.
   */
  public Estimate within(Estimate other) {
    return new Estimate(
        baseline,
        current,
        percent,
        Math.min(percent, Math.max(low, other.low)),
        Math.max(percent, Math.min(high, other.high)));
  }

  /** Returns the value that lies so many percent from the baseline. */
  public double valueAt(double percent) {
    return baseline + percent / 100 * scale(baseline, current);
  }

  private static double scale(double baseline, double current) {
    return Math.max(Double.MIN_NORMAL, Math.abs(baseline != 0 ? baseline : current));
  }
}
