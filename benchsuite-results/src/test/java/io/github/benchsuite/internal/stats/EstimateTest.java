package io.github.benchsuite.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
  @Test
  void theChangeIsThatOfTheMeansOverAllCalls() {
    Estimate estimate =
        Estimate.of(List.of(new PairValues(10, 10, 3), new PairValues(10, 30, 1)), 0.025);

    assertThat(estimate.current()).isEqualTo(15);
    assertThat(estimate.percent()).isEqualTo(50);
  }

  @Test
  void swappingTheSidesInvertsTheRatioAndItsInterval() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      List<PairValues> pairs =
          Stream.generate(
                  () ->
                      new PairValues(
                          random.nextDouble(50, 99),
                          random.nextDouble(70, 120),
                          random.nextDouble(1, 9)))
              .limit(random.nextInt(3, 20))
              .toList();

      Estimate one = Estimate.of(pairs, 0.025);
      Estimate other =
          Estimate.of(
              pairs.stream()
                  .map(
                      pair ->
                          new PairValues(
                              /* baseline= */ pair.current(),
                              /* current= */ pair.baseline(),
                              pair.weight()))
                  .toList(),
              0.025);

      assertThat(one.percent()).isStrictlyBetween(one.low(), one.high());
      assertThat((100 + one.low()) * (100 + other.high())).isCloseTo(10_000, within(1e-6));
    }
  }

  @Test
  void aCountThatNeverVariesIsKnownExactly() {
    assertThat(Estimate.of(Collections.nCopies(3, new PairValues(100, 101, 1)), 0.025))
        .isEqualTo(new Estimate(100, 101, 1, 1, 1));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0", "0, 7, 1", "7, 0, -1", "-4, -2, 1", "-1, 1, 1"})
  void zerosAndNegativesGiveAFiniteChangeInTheRightDirection(
      double before, double after, double sign) {
    Estimate estimate =
        Estimate.of(
            List.of(new PairValues(before, after, 1), new PairValues(2 * before, 2 * after, 1)),
            0.025);

    assertThat(Math.signum(estimate.percent())).isEqualTo(sign);
    assertThat(estimate.high() - estimate.low()).isFinite();
  }
}
