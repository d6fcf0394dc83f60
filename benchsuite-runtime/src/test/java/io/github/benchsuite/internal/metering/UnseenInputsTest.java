package io.github.benchsuite.internal.metering;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnseenInputsTest {
  private static final Load BASE = new Load(1, 500);
  private static final AxisReading REPEATED =
      AxisReading.of(GateAxis.SIZE, Meter.Kind.TIME, new AxisReading.Amounts(500, 2_000));

  @ParameterizedTest
  @CsvSource({"2, 1, true", "2, 100, true", "1, 1, false", "1, 100, false"})
  void aCacheIsSeenThroughAlsoIfTheGeneratorRoundsItsSize(int exponent, int unit, boolean breach)
      throws InterruptedException {
    Set<Integer> cache = new HashSet<>(Set.of(500, 2_000));

    Optional<AxisReading> found =
        breachOf(
            load -> {
              int size = load.size() / unit * unit;
              return size + (cache.add(size) ? 50 * (long) Math.pow(size, exponent) : 0);
            });

    assertThat(found.filter(AxisReading::unseenInputs).isPresent()).isEqualTo(breach);
  }

  @Test
  void aStallInThreeOfFivePassesIsNoBreach() throws InterruptedException {
    Set<Integer> stalling = new HashSet<>(Set.of(1_900, 1_800, 1_700));

    assertThat(breachOf(load -> stalling.remove(load.size()) ? 1_000_000 : load.size())).isEmpty();
  }

  @Test
  void aFunctionWithoutACacheCostsTwoMorePasses() throws InterruptedException {
    AtomicInteger passes = new AtomicInteger();

    assertThat(breachOf(load -> load.size() + passes.incrementAndGet())).isEmpty();
    assertThat(passes).hasValue(2);
  }

  @Test
  void aGateNeedNotWorkAtOtherSizes() throws InterruptedException {
    assertThat(
            breachOf(
                load -> {
                  throw new GateFailure("takes only powers of two");
                }))
        .isEmpty();
  }

  private static Optional<AxisReading> breachOf(UnseenInputs.Passes passes)
      throws InterruptedException {
    return new UnseenInputs(BASE, 8, passes).breach(REPEATED);
  }
}
