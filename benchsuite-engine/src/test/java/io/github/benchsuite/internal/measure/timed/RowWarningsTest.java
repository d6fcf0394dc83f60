package io.github.benchsuite.internal.measure.timed;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.RowWarnings;
import io.github.benchsuite.internal.results.Timing;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RowWarningsTest {
  private static final Budget NORMAL = ForkSamplesTest.budget(Optional.empty());

  @Test
  void forksDisagreeWhenOneIsSlowEvenAtItsBest() {
    Timing timing = Timing.of(List.of(List.of(100L, 101L), List.of(150L, 151L)), 1);

    assertThat(RowWarnings.disagreement(timing).orElseThrow())
        .contains("from 100.0 ns to 150.0 ns");
  }

  @Test
  void forksDoNotDisagreeOverNoiseOrAFractionOfANanosecond() {
    assertThat(
            RowWarnings.disagreement(
                Timing.of(List.of(List.of(100L), List.of(180L, 104L, 190L)), 1)))
        .isEmpty();
    assertThat(RowWarnings.disagreement(Timing.of(List.of(List.of(3L), List.of(9L)), 10)))
        .isEmpty();
  }

  @Test
  void warmUpIsDoubtedWhenHalfOfTheForksOrMoreNeverSettled() {
    assertThat(RowWarnings.warmUp(List.of(true, true, false), NORMAL)).isEmpty();
    assertThat(RowWarnings.warmUp(List.of(true, false, false), NORMAL).orElseThrow())
        .startsWith("Warm-up never settled within 850 ms in 2 of 3 forks.");
  }

  @Test
  void aTimeWithinTwiceThatOfAnEmptyOperationCannotBeToldFromIt() {
    assertThat(RowWarnings.emptiness(Timing.of(List.of(List.of(9L)), 10), 0.5)).isPresent();
    assertThat(RowWarnings.emptiness(Timing.of(List.of(List.of(11L)), 10), 0.5)).isEmpty();
  }

  @Test
  void eitherMinimumThatWasMissedIsAWarning() {
    assertThat(RowWarnings.shortfall(batches(20, 50_000_000), 1, NORMAL)).isEmpty();
    assertThat(RowWarnings.shortfall(batches(6, 3_000_000_000L), 1, NORMAL).orElseThrow())
        .startsWith("There was time for only 6 of 20 samples, with calls of 3.000 s.");
    assertThat(RowWarnings.shortfall(batches(20, 1_000_000), 1, NORMAL).orElseThrow())
        .startsWith("Only 20.00 ms of calls were timed, not 1 s");
  }

  private static Timing batches(int count, long nanos) {
    return Timing.of(List.of(Collections.nCopies(count, nanos)), 1);
  }
}
