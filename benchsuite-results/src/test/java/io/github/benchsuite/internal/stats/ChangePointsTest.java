package io.github.benchsuite.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChangePointsTest {
  private static final int SERIES = 400;

  @Test
  void aStepOfTenPercentIsPlacedWithinOneRun() {
    long placed =
        IntStream.range(0, SERIES)
            .filter(
                seed -> {
                  int at = 5 + seed % 91;
                  List<ChangePoints.Shift> steps = steps(noisy(seed, run -> run < at ? 100 : 110));
                  return steps.size() == 1 && Math.abs(steps.get(0).to() - at) <= 1;
                })
            .count();

    assertThat(placed).isGreaterThanOrEqualTo(SERIES * 95 / 100);
  }

  @Test
  void noiseAloneIsHardlyEverAChange() {
    assertThat(
            IntStream.range(0, SERIES)
                .filter(seed -> !ChangePoints.in(noisy(seed, run -> 100)).isEmpty())
                .count())
        .isLessThanOrEqualTo(SERIES / 100);
  }

  @Test
  void aSlowRiseIsADriftAndNoStaircase() {
    assertThat(ChangePoints.in(noisy(1, run -> 100 + 0.2 * run)))
        .singleElement()
        .satisfies(
            drift -> {
              assertThat(drift.isStep()).isFalse();
              assertThat(drift.after() / drift.before()).isBetween(1.15, 1.25);
            });
  }

  @Test
  void stepsTooSmallToNameAddUpToADrift() {
    double[] values =
        IntStream.range(0, 40).mapToDouble(run -> 100 + 2 * Math.floorDiv(run, 8)).toArray();

    assertThat(ChangePoints.in(values)).singleElement().matches(shift -> !shift.isStep());
  }

  @Test
  void aChangeThatDoesNotLastIsNone() {
    assertThat(
            ChangePoints.in(
                noisy(2, run -> run == 0 || run == 40 || run == 41 || run == 99 ? 180 : 100)))
        .isEmpty();
  }

  @Test
  void aRateThatDipsNowAndThenSeldomHasAStep() {
    RandomGenerator random = new SplittableRandom(1);

    assertThat(
            IntStream.range(0, 100)
                .filter(
                    any ->
                        !steps(random.doubles(100).map(lot -> lot < 0.15 ? 0.9 : 1).toArray())
                            .isEmpty())
                .count())
        .isLessThanOrEqualTo(15);
  }

  @Test
  void aSlowdownAndItsRepairAreTwoSteps() {
    assertThat(ChangePoints.in(noisy(3, run -> run >= 50 && run < 56 ? 140 : 100)))
        .extracting(ChangePoints.Shift::to)
        .containsExactly(50, 56);
  }

  @Test
  void exactValuesNeedOnlyThreeRunsASideAndMayBeZero() {
    assertThat(ChangePoints.in(new double[] {0, 0, 0, 4, 4, 4}))
        .containsExactly(new ChangePoints.Shift(2, 3, 0, 4));
    assertThat(ChangePoints.in(new double[] {0, 0, 0, 0, 0, 0})).isEmpty();
    assertThat(ChangePoints.in(new double[] {1, 1, 1, 4, 4})).isEmpty();
  }

  private static List<ChangePoints.Shift> steps(double[] values) {
    return ChangePoints.in(values).stream().filter(ChangePoints.Shift::isStep).toList();
  }

  private static double[] noisy(int seed, IntToDoubleFunction level) {
    RandomGenerator random = new SplittableRandom(seed);
    return IntStream.range(0, 100)
        .mapToDouble(run -> level.applyAsDouble(run) * (1 + 0.03 * random.nextGaussian()))
        .toArray();
  }
}
