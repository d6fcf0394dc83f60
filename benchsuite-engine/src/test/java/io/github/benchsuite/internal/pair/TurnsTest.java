package io.github.benchsuite.internal.pair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurnsTest {
  private static final PairBudget BUDGET = Budgets.of();

  /** A JVM whose calls take a set time, ten times that while its JIT is at work. */
  private static final class Simulated implements PairedFork {
    final double nanosPerCall;
    long compilingNanos;
    long timeoutNanos = Long.MAX_VALUE;
    double backgroundShare;

    /** If it has any, it ends its turns by the clock unless they are counted, as JMH does. */
    long fixtureNanos;

    boolean counted;

    /** After so much work, and again after each as much, it waits for its JIT for 20 ms. */
    long recompilesEveryNanos = Long.MAX_VALUE;

    long othersCpuNanos;
    long calls;
    long workedNanos;

    Simulated(double nanosPerCall) {
      this.nanosPerCall = nanosPerCall;
    }

    @Override
    public Reply.ShortTurn takeTurn(ForkCommand.TakeShortTurn size) {
      long loops =
          fixtureNanos > 0 && !counted ? Math.round(size.nanos() / nanosPerCall) : size.loops();
      long nanos = Math.round(loops * nanosPerCall * (workedNanos < compilingNanos ? 10 : 1));
      calls += loops;
      long waitedBefore = waitedMillis();
      workedNanos += nanos;
      long waited = waitedMillis() - waitedBefore;
      return new Reply.ShortTurn(
          loops,
          nanos + waited * 1_000_000,
          nanos + waited * 1_000_000 + fixtureNanos,
          nanos,
          othersCpuNanos,
          Optional.of(24 * loops),
          waited,
          nanos,
          Math.round(backgroundShare * nanos));
    }

    @Override
    public Reply.Vitals vitals() {
      return new Reply.Vitals(
          Math.min(workedNanos, compilingNanos) / 1_000_000 + waitedMillis(), 0, Optional.empty());
    }

    private long waitedMillis() {
      return 20 * (workedNanos / recompilesEveryNanos);
    }

    @Override
    public long nanosLeft() {
      return timeoutNanos - workedNanos;
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {10, 5e3, 1e6, 50e6, 3e9})
  void bothSidesMakeTheSameCallsAndTheirRatioIsFound(double nanos) throws SideFailure {
    Simulated before = new Simulated(nanos);
    Simulated after = new Simulated(1.1 * nanos);

    Window window = play(before, after);

    assertThat(after.calls).isEqualTo(before.calls);
    assertThat(window.typicalRatio()).isCloseTo(1.1, within(1e-3));
    assertThat(meanOfCurrent(window)).isCloseTo(1.1 * nanos, within(1e-3 * nanos));
    assertThat(window.measurement(RoundBlock::current, List.of()).value(Row.ALLOCATION))
        .contains(24.0);
  }

  @Test
  void noTurnCountsWhileEitherJitIsAtWork() throws SideFailure {
    Simulated after = new Simulated(1_000);
    after.compilingNanos = 2_000_000_000;

    Window window = play(new Simulated(1_000), after);

    assertThat(window.isSettled()).isTrue();
    assertThat(meanOfCurrent(window)).isCloseTo(1_000, within(100.0));
  }

  @Test
  void aJitThatIsFarFromDoneGetsMoreThanTheUsualWarmUp() throws SideFailure {
    Simulated after = new Simulated(1_000);
    after.compilingNanos = BUDGET.usualWarmUp().multipliedBy(2).toNanos();

    assertThat(meanOfCurrent(play(new Simulated(1_000), after))).isLessThan(1_500);
  }

  @Test
  void aJitThatNeverRestsEndsAtTheBudgetAndIsKnown() throws SideFailure {
    Simulated after = new Simulated(1_000);
    after.compilingNanos = Long.MAX_VALUE;

    assertThat(play(new Simulated(1_000), after).isSettled()).isFalse();
    assertThat(Duration.ofNanos(after.workedNanos))
        .isLessThan(BUDGET.maxWarmUp().plus(BUDGET.window().multipliedBy(2)));
  }

  @Test
  void theTurnsEndBeforeEitherSideTimesOut() throws SideFailure {
    Simulated after = new Simulated(400e6);
    after.timeoutNanos = 2_000_000_000;

    assertThat(meanOfCurrent(play(new Simulated(400e6), after))).isEqualTo(400e6);
    assertThat(after.nanosLeft()).isPositive();
  }

  @Test
  void onlyTheSideThatWorksBetweenItsTurnsIsRestless() throws SideFailure {
    Simulated before = new Simulated(1_000);
    Simulated after = new Simulated(1_000);
    before.backgroundShare = 0.01;
    after.backgroundShare = 0.5;

    Window window = play(before, after);

    assertThat(window.isRestless(RoundBlock::baseline)).isFalse();
    assertThat(window.isRestless(RoundBlock::current)).isTrue();
  }

  @Test
  void turnsByTheClockGrowToTheTimeOfAFixtureThatRunsForEach() throws SideFailure {
    Simulated before = new Simulated(1_000);
    Simulated after = new Simulated(2_000);
    before.fixtureNanos = 50_000_000;
    after.fixtureNanos = 50_000_000;

    Window window = play(before, after);

    assertThat(window.blocks()).allMatch(block -> block.size().nanos() == 50_000_000);
    assertThat(window.typicalRatio()).isCloseTo(2, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(doubles = {10, 5e3, 1e6, 50e6, 3e9})
  void matchedSidesMakeTheSameCallsUntilBothJitsRest(double nanos) throws SideFailure {
    Simulated before = new Simulated(nanos);
    Simulated after = new Simulated(1.1 * nanos);
    after.compilingNanos = 1_000_000_000;

    Window window = playMatched(before, after).orElseThrow();

    assertThat(after.calls).isEqualTo(before.calls);
    assertThat(meanOfCurrent(window)).isCloseTo(1.1 * nanos, within(1e-3 * nanos));
  }

  @Test
  void aWaitForTheJitThatBothSidesShareIsLeftOut() throws SideFailure {
    Simulated before = new Simulated(1_000);
    Simulated after = new Simulated(1_000);
    before.recompilesEveryNanos = 300_000_000;
    after.recompilesEveryNanos = 300_000_000;

    assertThat(meanOfCurrent(playMatched(before, after).orElseThrow())).isEqualTo(1_000);
  }

  @Test
  void codeThatIsCompiledOverAndOverLosesTheMatch() throws SideFailure {
    Simulated after = new Simulated(1_000);
    after.recompilesEveryNanos = 300_000_000;

    assertThat(playMatched(new Simulated(1_000), after)).isEmpty();
  }

  @Test
  void soDoOtherThreadsAndAFixtureThatFillsTheTurn() throws SideFailure {
    Simulated racing = new Simulated(1_000);
    racing.othersCpuNanos = 1_000_000;
    Simulated withFixture = new Simulated(1_000);
    withFixture.fixtureNanos = 500_000_000;
    withFixture.counted = true;

    assertThat(playMatched(new Simulated(1_000), racing)).isEmpty();
    assertThat(playMatched(new Simulated(1_000), withFixture)).isEmpty();
  }

  private static Optional<Window> playMatched(PairedFork before, PairedFork after)
      throws SideFailure {
    return Turns.afterMatchedWarmUp(before, after, BUDGET, new Random(1)).measureMatched();
  }

  private static Window play(PairedFork before, PairedFork after) throws SideFailure {
    return Turns.afterWarmUp(before, after, BUDGET, new Random(1)).measure();
  }

  private static double meanOfCurrent(Window window) {
    return window.measurement(RoundBlock::current, List.of()).timing().orElseThrow().meanTimeNs();
  }
}
