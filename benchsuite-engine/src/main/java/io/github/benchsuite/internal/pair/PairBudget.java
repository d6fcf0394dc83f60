package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.settings.Settings;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How much measuring a paired comparison of one point gets.
 *
 * @param minWarmUp the turns that never count, in time worked by both JVMs together
 * @param usualWarmUp the same, after which free JVMs' turns count unless a JIT is far from done
 * @param maxWarmUp the same, after which the warm-up ends in any case
 * @param window the turns that count, likewise
 * @param minRounds turns of each JVM in the window, unless they take longer than {@code patience}
 * @param surePairs pairs that an open question gets, however long they take
 * @param time after this, no pair beyond those is started
 */
public record PairBudget(
    Duration minWarmUp,
    Duration usualWarmUp,
    Duration maxWarmUp,
    Duration window,
    int minRounds,
    Duration patience,
    int surePairs,
    int maxPairs,
    Duration time) {

  /** The settings for sampling can add to the effort's budget, but take nothing from it. */
  public static PairBudget of(Settings.Sampling sampling) {
    PairBudget preset = preset(sampling.effort());
    int forks = sampling.forks().orElse(0);
    Duration asked =
        sampling.minRuntime().orElse(Duration.ZERO).multipliedBy(2).dividedBy(PairedRule.MIN_PAIRS);
    return new PairBudget(
        preset.minWarmUp,
        preset.usualWarmUp,
        preset.maxWarmUp,
        Collections.max(List.of(preset.window, asked)),
        Math.max(
            preset.minRounds,
            (sampling.minSamples().orElse(0) + PairedRule.MIN_PAIRS - 1) / PairedRule.MIN_PAIRS),
        sampling.minSamples().isPresent() ? Duration.ofDays(365) : preset.patience,
        Math.max(preset.surePairs, forks),
        Math.max(preset.maxPairs, forks),
        preset.time);
  }

  private static PairBudget preset(Effort effort) {
    return switch (effort) {
      case SMOKE, QUICK ->
          new PairBudget(
              millis(250),
              millis(1_500),
              millis(6_000),
              millis(400),
              5,
              millis(2_000),
              6,
              15,
              Duration.ofSeconds(25));
      case NORMAL ->
          new PairBudget(
              millis(400),
              millis(4_000),
              millis(20_000),
              millis(800),
              8,
              millis(4_000),
              8,
              60,
              Duration.ofMinutes(2));
      case THOROUGH ->
          new PairBudget(
              millis(4_000),
              millis(20_000),
              millis(120_000),
              millis(4_000),
              30,
              millis(60_000),
              12,
              100,
              Duration.ofMinutes(20));
    };
  }

  private static Duration millis(long millis) {
    return Duration.ofMillis(millis);
  }

  /** Whether no more pairs are to be started, except for what looks like a change. */
  public boolean isSpent(int pairs, Duration elapsed) {
    return pairs >= maxPairs || (pairs >= surePairs && elapsed.compareTo(time) >= 0);
  }

  /** A first guess at one pair's duration, until some have been measured. */
  public Duration guessPerPair() {
    return minWarmUp.multipliedBy(3).plus(window).plusSeconds(1);
  }

  /**
   * The longest that a row can take at so much for each pair. That is if matched pairs use up the
   * budget, and free ones then lean throughout.
   */
  public Duration longest(Duration perPair) {
    long inTime = time.toNanos() / Math.max(1, perPair.toNanos()) + 1;
    long pairs = Math.min(maxPairs, Math.max(surePairs, inTime));
    return perPair.multipliedBy((2 + PairedRule.EXTRA_BUDGETS) * pairs);
  }

  /**
   * How long one JVM must work to stand in for a row's pairs. That is as long as a JVM that takes
   * turns usually lives. It also holds one side's usual warm-up, and its windows in all the sure
   * pairs.
   */
  public Duration watchTime() {
    return Collections.max(List.of(usualWarmUp.plus(window), oneSidesShare(window)));
  }

  /** Whether a JVM that took so many turns, in so much time, stands in for the sure pairs. */
  public boolean isCoveredBy(int turns, Duration worked) {
    return worked.compareTo(watchTime()) >= 0
        && (turns >= (long) surePairs * minRounds
            || worked.compareTo(oneSidesShare(patience)) >= 0);
  }

  private Duration oneSidesShare(Duration ofEachPair) {
    return usualWarmUp.plus(ofEachPair.multipliedBy(surePairs)).dividedBy(2);
  }
}
