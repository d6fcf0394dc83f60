package io.github.benchsuite.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlowdownTest {
  @ParameterizedTest
  @CsvSource({
    "1, 2, false, 100",
    "2, 1, true, 100",
    "2, 1, false, -100",
    "1000, 1, true, 99900",
    "1, 1.05, false, 5",
    "1.05, 1, true, 5",
    "-4, -8, true, 100",
    "-1000, -1, false, 99900",
    "0, 0, false, 0",
    "0, 5, false, Infinity",
    "0, 5, true, -Infinity",
    "5, 0, true, Infinity",
    "-1, 1, false, Infinity"
  })
  void aSlowdownIsTheSameFactorWhicheverWayAMetricImproves(
      double baseline, double current, boolean higherIsBetter, double percent) {
    assertThat(Slowdown.percent(baseline, current, higherIsBetter)).isEqualTo(percent);
  }

  @Test
  void aRateSlowsDownAsMuchAsTheTimeThatItIsTheInverseOf() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      double before = Math.exp(5 * random.nextGaussian());
      double after = before * Math.exp(2 * random.nextGaussian());

      Slowdown time = Slowdown.of(steady(before, after), false);
      Slowdown rate = Slowdown.of(steady(1 / before, 1 / after), true);

      assertThat(time.percent()).isStrictlyBetween(time.low(), time.high());
      assertThat(rate)
          .usingRecursiveComparison()
          .withEqualsForType((one, other) -> Math.abs(one - other) < 1e-4, Double.class)
          .isEqualTo(time);
    }
  }

  private static Estimate steady(double before, double after) {
    return Estimate.of(
        List.of(new PairValues(before, after, 1), new PairValues(2 * before, 2 * after, 1)), 0.025);
  }
}
