package io.github.benchsuite.internal.stats;

import java.util.function.DoubleUnaryOperator;

/**
 * A change on the scale that thresholds use: by how many percent the larger of two values exceeds
 * the smaller, positive if the change is for the worse.
 *
 * <p>A time that doubles and a rate that halves are both 100, and the reverse of each is -100. A
 * change from, to or across zero is infinite, since no factor describes it.
 *
 * @param low the end of the interval that speaks most for the new code
 */
public record Slowdown(double percent, double low, double high) {
  /** Finer digits are rounding errors, which would put 1 to 1.05 above a threshold of 5. */
  private static final double PRECISION = 1e9;

  public static Slowdown of(Estimate change, boolean higherIsBetter) {
    DoubleUnaryOperator slowdown =
        percent -> percent(change.baseline(), change.valueAt(percent), higherIsBetter);
    return new Slowdown(
        percent(change.baseline(), change.current(), higherIsBetter),
        slowdown.applyAsDouble(higherIsBetter ? change.high() : change.low()),
        slowdown.applyAsDouble(higherIsBetter ? change.low() : change.high()));
  }

  /** Returns the slowdown between two single values. */
  public static double percent(double baseline, double current, boolean higherIsBetter) {
    if (baseline == current) {
      return 0;
    }
    double worsening = higherIsBetter ? baseline - current : current - baseline;
    double smaller =
        Math.signum(baseline) == Math.signum(current)
            ? Math.min(Math.abs(baseline), Math.abs(current))
            : 0;
    return Math.rint(100 * PRECISION * (worsening / smaller)) / PRECISION;
  }

  /** Returns the slowdown with its two sides swapped, so that more is better. */
  public Slowdown reversed() {
    return new Slowdown(-percent, -high, -low);
  }

  /** Returns whether the estimate is above a threshold, and the whole interval above zero. */
  public boolean exceeds(double thresholdPercent) {
    return percent > thresholdPercent && low > 0;
  }
}
