package io.github.benchsuite.internal.measure.timed;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Settling;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ForkSamplesTest {
  private static final Budget NORMAL = budget(Optional.empty());

  @Test
  void anyOperationUpToATenthOfASecondGetsItsShareOfBothMinimums() throws ForkFailure {
    Random random = new Random(9);
    for (int i = 0; i < 300; i++) {
      double nanos = Math.pow(10, random.nextDouble(-0.5, 8));

      ForkSamples samples = sample(new SimulatedFork(now -> nanos * random.nextDouble(0.99, 1.01)));

      assertThat(3 * samples.batchNanos().size()).as("at %s ns", nanos).isGreaterThanOrEqualTo(20);
      assertThat(3 * sum(samples)).as("at %s ns", nanos).isGreaterThanOrEqualTo(1_000_000_000);
      assertThat(samples.settling()).as("at %s ns", nanos).isEqualTo(Settling.SETTLED);
    }
  }

  @Test
  void aSteadyOperationDoesNotUseUpTheWarmUpBudget() throws ForkFailure {
    SimulatedFork fork = new SimulatedFork(now -> 50);

    ForkSamples samples = sample(fork);

    assertThat(fork.elapsed().minusNanos(sum(samples)))
        .isBetween(NORMAL.minWarmUp(), NORMAL.minWarmUp().plusMillis(50));
    assertThat(samples.loops()).isEqualTo(200_000);
  }

  @Test
  void anEvenPaceIsNotTrustedWhileTheCompilerIsStillAtWork() throws ForkFailure {
    ForkSamples samples =
        sample(
            new SimulatedFork(now -> now < 600e6 ? 500 : 50).compilingFor(Duration.ofMillis(600)));

    assertThat(samples.batchNanos()).allMatch(nanos -> nanos / samples.loops() == 50);
  }

  @Test
  void aLibraryThatTakesSecondsToCompileIsSampledOnlyAfterThat() throws ForkFailure {
    Random random = new Random(11);
    for (int i = 0; i < 100; i++) {
      Duration compiling = Duration.ofMillis(random.nextLong(500, 7_000));
      SimulatedFork fork =
          new SimulatedFork(now -> now < compiling.toNanos() ? 500 : 50)
              .compilingFor(compiling)
              .inCompilationsOf(
                  Duration.ofMillis(random.nextLong(50, 800)), random.nextDouble(0.35, 1));

      ForkSamples samples = sample(fork);

      assertThat(samples.batchNanos()).as("after %s", compiling).containsOnly(50 * samples.loops());
      assertThat(samples.settling()).isEqualTo(Settling.SETTLED);
      assertThat(fork.elapsed()).isLessThan(compiling.multipliedBy(2).plusSeconds(1));
    }
  }

  @Test
  void aCompilerThatNeverRestsEndsTheWarmUpAtItsLongest() throws ForkFailure {
    SimulatedFork fork = new SimulatedFork(now -> 50).compilingFor(Duration.ofHours(1));

    assertThat(sample(fork).settling()).isEqualTo(Settling.COMPILING);
    assertThat(fork.elapsed()).isBetween(NORMAL.maxWarmUp(), NORMAL.maxWarmUp().plusSeconds(1));
  }

  @Test
  void aMachineThatChangesItsSpeedOnceNeitherLengthensTheWarmUpNorUnsettlesIt() throws ForkFailure {
    for (long millis = 100; millis < 1_200; millis += 25) {
      long change = millis * 1_000_000;
      SimulatedFork fork = new SimulatedFork(now -> now < change ? 50 : 80);

      assertThat(sample(fork).settling()).as("at %s ms", millis).isEqualTo(Settling.SETTLED);
      assertThat(fork.elapsed()).isLessThan(Duration.ofMillis(1_300));
    }
  }

  @Test
  void anOperationThatKeepsSlowingDownIsSampledButNotCalledSettled() throws ForkFailure {
    ForkSamples samples = sample(new SimulatedFork(now -> 100 + now / 1e6));

    assertThat(samples.settling()).isEqualTo(Settling.GETTING_SLOWER);
    assertThat(samples.batchNanos()).hasSizeGreaterThanOrEqualTo(7);
  }

  @Test
  void anOperationOfSecondsGetsFewerSamples() throws ForkFailure {
    assertThat(sample(new SimulatedFork(now -> 3e9)).batchNanos()).hasSize(2);
  }

  @Test
  void aNumberOfSamplesThatWasAskedForIsWaitedFor() throws ForkFailure {
    ForkSamples samples =
        ForkSamples.ofSteadyState(
            new SimulatedFork(now -> 3e9), budget(Optional.of(30)), OptionalLong.empty());

    assertThat(samples.batchNanos()).hasSize(10);
  }

  @Test
  void anOperationThatFitsItsTimeoutOnceNeverRunsIntoIt() throws ForkFailure {
    Random random = new Random(10);
    for (int i = 0; i < 1_000; i++) {
      Duration timeout = Duration.ofMillis((long) Math.pow(10, random.nextDouble(2, 5.5)));
      double nanos = timeout.toNanos() * Math.pow(10, random.nextDouble(-4, -0.01));

      assertThat(sample(new SimulatedFork(now -> nanos).timeout(timeout)).batchNanos())
          .isNotEmpty();
    }
  }

  @Test
  void costlyInputsForACheapOperationDoNotMakeAForkEndless() throws ForkFailure {
    SimulatedFork fork = new SimulatedFork(now -> 20).buildingEachInputFor(1e6);

    assertThat(sample(fork).batchNanos()).hasSizeGreaterThanOrEqualTo(7);
    assertThat(fork.elapsed()).isLessThan(Duration.ofSeconds(3));
  }

  @Test
  void aLaterForkKeepsTheBatchSizeOfTheFirst() throws ForkFailure {
    ForkSamples samples =
        ForkSamples.ofSteadyState(new SimulatedFork(now -> 50), NORMAL, OptionalLong.of(12_345));

    assertThat(samples.batchNanos()).containsOnly(50L * 12_345);
  }

  private static ForkSamples sample(SimulatedFork fork) throws ForkFailure {
    return ForkSamples.ofSteadyState(fork, NORMAL, OptionalLong.empty());
  }

  private static long sum(ForkSamples samples) {
    return samples.batchNanos().stream().mapToLong(nanos -> nanos).sum();
  }

  static Budget budget(Optional<Integer> minSamples) {
    return Budget.of(
        new Settings.Sampling(
            Effort.NORMAL,
            Optional.empty(),
            minSamples,
            Optional.empty(),
            Optional.empty(),
            false));
  }
}
