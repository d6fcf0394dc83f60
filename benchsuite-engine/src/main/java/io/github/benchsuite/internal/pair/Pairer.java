package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.settings.Settings;
import java.time.Clock;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The one way to compare two sides in pairs of JVMs, for every goal and for the calibration. */
public record Pairer(PairBudget budget, RandomGenerator random, Clock clock) {
  public static Pairer of(Settings.Sampling sampling, Clock clock) {
    return new Pairer(PairBudget.of(sampling), new SplittableRandom(), clock);
  }

  /** Measures pairs until each metric is decided, or the budget is spent. */
  public Trial compare(Side old, Side current, double thresholdPercent) throws SideFailure {
    return open(old, current, thresholdPercent).finish();
  }

  /** Returns a comparison that has no pairs yet. */
  public OpenTrial open(Side old, Side current, double thresholdPercent) {
    return new OpenTrial(
        new Pairing(old, current, budget, random, clock), thresholdPercent, budget);
  }
}
