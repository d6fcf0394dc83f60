package io.github.benchsuite.internal.measure.timed;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.RowWarnings;
import io.github.benchsuite.internal.measure.driver.Settling;
import io.github.benchsuite.internal.results.Timing;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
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
  void forksThatDisagreeAreJoinedByMoreUntilTheMeanIsKnownWellEnough() {
    assertThat(NORMAL.needsAnotherFork(forksOf(100, 101))).isTrue();
    assertThat(NORMAL.needsAnotherFork(forksOf(100, 101, 102))).isFalse();
    assertThat(NORMAL.needsAnotherFork(forksOf(100, 130, 102))).isTrue();
    assertThat(NORMAL.needsAnotherFork(forksOf(100, 130, 102, 101, 100))).isFalse();
    assertThat(RowWarnings.disagreement(forksOf(100, 130, 102, 101, 100))).isEmpty();

    Timing twoSpeeds = forksOf(100, 200, 100, 200, 100, 200);
    assertThat(NORMAL.needsAnotherFork(twoSpeeds)).isFalse();
    assertThat(RowWarnings.disagreement(twoSpeeds).orElseThrow()).contains("known to within 38%");
  }

  @Test
  void warmUpIsDoubtedForOneColdForkButNotForOneThatDrifts() {
    assertThat(
            RowWarnings.warmUp(
                List.of(Settling.SETTLED, Settling.GETTING_FASTER, Settling.GETTING_SLOWER)))
        .isEmpty();
    assertThat(
            RowWarnings.warmUp(List.of(Settling.SETTLED, Settling.SETTLED, Settling.COMPILING))
                .orElseThrow())
        .startsWith("The JIT was still at work");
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

  private static Timing forksOf(long... nanos) {
    return Timing.of(LongStream.of(nanos).mapToObj(List::of).toList(), 1);
  }
}
