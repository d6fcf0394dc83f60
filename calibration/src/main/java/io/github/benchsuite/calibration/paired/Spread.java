package io.github.benchsuite.calibration.paired;

import java.util.List;
import java.util.Locale;

/** The mean and the standard deviation of some pairs' changes, in percent. */
record Spread(double mean, double deviation, int pairs) {

  /** Takes each pair's new time over its old one. */
  static Spread of(List<Double> ratios) {
    List<Double> percents = ratios.stream().map(ratio -> 100 * (ratio - 1)).toList();
    double mean = percents.stream().mapToDouble(each -> each).average().orElse(Double.NaN);
    double squares = percents.stream().mapToDouble(each -> Math.pow(each - mean, 2)).sum();
    return new Spread(mean, Math.sqrt(squares / (ratios.size() - 1)), ratios.size());
  }

  double varianceOfTheMean() {
    return deviation * deviation / pairs;
  }

  @Override
  public String toString() {
    return pairs == 0 ? "none" : String.format(Locale.ROOT, "%.1f ± %.1f", mean, deviation);
  }
}
