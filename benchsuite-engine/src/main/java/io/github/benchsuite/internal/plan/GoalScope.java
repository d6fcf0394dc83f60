package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.settings.Settings;

/**
 * What a goal does with the benchmarks and the scaling gates that are selected in one module.
 *
 * @param thresholdPercent the threshold of a row that has none of its own
 */
public record GoalScope(
    boolean runsBenchmarks, boolean runsGates, Verdicts verdicts, double thresholdPercent) {
  /** The scope of listing, which shows everything and judges nothing. */
  public static final GoalScope EVERYTHING = new GoalScope(true, true, Verdicts.REPORTED, 0);

  /** Whether a regression fails the build. */
  public enum Verdicts {
    ENFORCED,
    /** The module is compared, and no setting says whether a regression should fail the build. */
    UNSPECIFIED,
    /** The gate is switched off, or nothing is compared. */
    REPORTED
  }

  /** Whether the build could pass on a slowdown that this threshold is there to stop. */
  boolean needs(Settings.Threshold threshold) {
    return verdicts == Verdicts.ENFORCED && threshold.percent() < thresholdPercent;
  }

  boolean runs(FilterMatches.Listing listing) {
    return (runsBenchmarks && listing.benchmark()) || (runsGates && listing.gate());
  }
}
