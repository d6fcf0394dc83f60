package io.github.benchsuite.calibration.paired;

import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.results.Comparison;

/** How a comparison, or the worst of a suite's, ends a gated build. */
enum Ending {
  PASS,
  LIKELY_REGRESSION,
  REGRESSION;

  static Ending of(PairedRule.Decision decision, PairedRule rule) {
    if (decision.verdict() == Comparison.Verdict.REGRESSION) {
      return REGRESSION;
    }
    return rule.isLikelyRegression(decision) ? LIKELY_REGRESSION : PASS;
  }
}
