package io.github.benchsuite.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GrowthFitTest {
  @ParameterizedTest
  @EnumSource(GrowthClass.class)
  void aWideSweepWithSomeNoiseAndAFixedCostShowsItsClass(GrowthClass truth) {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 200; i++) {
      double fixed = random.nextDouble(0, truth.at(100));
      double unit = Math.pow(10, random.nextDouble(-6, 6));

      assertThat(
              classes(
                  n -> unit * (fixed + truth.at(n)) * random.nextDouble(0.97, 1.03),
                  100,
                  1_000,
                  10_000,
                  100_000,
                  1_000_000))
          .startsWith(truth);
    }
  }

  @Test
  void aNarrowSweepCannotSeparateNeighboursAndAWideOneCan() {
    assertThat(classes(n -> n, 1_000, 2_000, 4_000, 8_000))
        .containsExactly(GrowthClass.LINEAR, GrowthClass.LINEARITHMIC);
    assertThat(classes(n -> n, 10, 1_000, 100_000, 10_000_000)).containsExactly(GrowthClass.LINEAR);
  }

  @Test
  void scaleFactorsBelowOneFitLikeAnyOthers() {
    assertThat(classes(n -> n * n, 0.01, 0.1, 0.5, 1)).containsExactly(GrowthClass.QUADRATIC);
  }

  @Test
  void aCostThatFallsIsAConstantThatFitsPoorly() {
    assertThat(GrowthFit.best(Map.of(1.0, 1_000.0, 10.0, 100.0, 100.0, 10.0, 1_000.0, 1.0)))
        .singleElement()
        .matches(fit -> fit.growth() == GrowthClass.CONSTANT && fit.misfit() > 0.5);
  }

  @Test
  void aRealSortShowsItsClassThoughItsSmallestPointIsUndulyFast() {
    Map<Double, Double> micros = Map.of(1e3, 18.81, 1e4, 542.1, 1e5, 7_467.0, 1e6, 76_810.0);

    assertThat(GrowthFit.best(micros).get(0).growth()).isEqualTo(GrowthClass.LINEARITHMIC);
  }

  @Test
  void itTakesFourPointsAboveZero() {
    assertThat(classes(n -> n + 1, 0, 1, 2, 3)).isEmpty();
  }

  private static List<GrowthClass> classes(DoubleUnaryOperator cost, double... sizes) {
    Map<Double, Double> points = new TreeMap<>();
    DoubleStream.of(sizes).forEach(size -> points.put(size, cost.applyAsDouble(size)));
    return GrowthFit.best(points).stream().map(GrowthFit::growth).toList();
  }
}
