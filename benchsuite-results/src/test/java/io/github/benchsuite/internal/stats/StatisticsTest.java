package io.github.benchsuite.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  @Test
  void theMedianOfAnEvenNumberOfValuesLiesBetweenTheMiddleTwo() {
    assertThat(Statistics.median(List.of(9.0, 1.0, 2.0))).isEqualTo(2);
    assertThat(Statistics.median(List.of(9.0, 1.0, 2.0, 4.0))).isEqualTo(3);
  }

  @Test
  void aPercentileIsTheSmallestValueThatCoversItsShare() {
    Random random = new Random(5);
    for (int i = 0; i < 2_000; i++) {
      List<Double> values = random.doubles(random.nextInt(1, 250)).boxed().toList();
      int percent = random.nextInt(1, 101);

      double found = Statistics.percentile(values, percent);

      long covered = values.stream().filter(value -> value <= found).count();
      assertThat((long) percent * values.size()).isBetween(100 * (covered - 1) + 1, 100 * covered);
    }
  }

  @Test
  void theMarginUsesStudentsDistribution() {
    // The standard deviation is 1, and the tables give t = 4.303 for two degrees of freedom.
    assertThat(Statistics.marginOfMean(List.of(9.0, 10.0, 11.0)))
        .isCloseTo(4.303 / Math.sqrt(3), within(0.001));
  }

  @Test
  void theIntervalOfThreeValuesHoldsTheTrueMeanNineteenTimesInTwenty() {
    Random random = new Random(6);
    int held = 0;
    for (int i = 0; i < 4_000; i++) {
      List<Double> values = Stream.generate(random::nextGaussian).limit(3).toList();
      double mean = values.stream().mapToDouble(value -> value).sum() / 3;
      held += Math.abs(mean) <= Statistics.marginOfMean(values) ? 1 : 0;
    }

    assertThat(held / 4_000.0).isCloseTo(0.95, within(0.01));
  }

  @Test
  void theGrowthExponentIsThePowerThatTheCostFollows() {
    assertThat(Statistics.growthExponent(10, 300, 40, 4_800).orElseThrow())
        .isCloseTo(2, within(1e-12));
    assertThat(Statistics.growthExponent(0, 1, 10, 5)).isEmpty();
    assertThat(Statistics.growthExponent(1, 0, 10, 5)).isEmpty();
  }
}
