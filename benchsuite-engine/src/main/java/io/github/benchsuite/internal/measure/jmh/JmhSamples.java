package io.github.benchsuite.internal.measure.jmh;

import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Settling;
import io.github.benchsuite.internal.measure.driver.WarmUpTrend;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The iterations that one fork of a JMH benchmark measured. How many there will be is settled
 * before the first, since the last must know that it is.
 */
record JmhSamples(List<Reply.Iterated> iterations, Settling settling) {
  private static final long WARM_UP_NANOS = 20_000_000;
  private static final Duration SHORTEST_ITERATION = Duration.ofMillis(1);

  /** How many times its budget a fork may spend, where fixtures run for each iteration. */
  private static final int MAX_UNTIMED_FACTOR = 5;

  /** One iteration, as short as can be. */
  static JmhSamples ofSmoke(Fork fork) throws ForkFailure {
    return new JmhSamples(measure(fork, 1, Duration.ZERO), Settling.SETTLED);
  }

  static JmhSamples asAnnotated(Fork fork, JmhDeclaration.Timings timings) throws ForkFailure {
    for (int i = 0; i < timings.warmUp().count(); i++) {
      warmUp(fork, timings.warmUp().length());
    }
    return new JmhSamples(
        measure(fork, timings.measurement().count(), timings.measurement().length()),
        Settling.SETTLED);
  }

  /** Warms up, and then takes this fork's share of both minimums. */
  static JmhSamples ofSteadyState(Fork fork, Budget budget, int threads) throws ForkFailure {
    // The first iteration sets the trial up and may take any time, so it is not charged.
    warmUp(fork, Duration.ZERO);
    long affordable = fork.timeLeft().toNanos() / 2 / MAX_UNTIMED_FACTOR;
    long longestIteration = Math.min(budget.usualWarmUp().toNanos(), affordable) / 2;
    WarmUpTrend trend = new WarmUpTrend(budget);
    long calling = 0;
    long wall = 0;
    for (long length = WARM_UP_NANOS; ; ) {
      Reply.Iterated last = warmUp(fork, Duration.ofNanos(length));
      long took = last.turn().wallNanos();
      trend.add(last.turn(), last.calls());
      calling += Math.min(took, Math.max(length, last.nanos() / threads));
      wall += took;
      boolean warm = calling >= budget.minWarmUp().toNanos();
      long elapsed = warm ? Math.max(calling, wall / MAX_UNTIMED_FACTOR) : calling;
      if (trend.isOver(elapsed) || elapsed >= affordable || fork.timeLeft().toNanos() < 3 * took) {
        List<Reply.Iterated> sampled = sample(fork, budget, last, Math.max(0, took - length));
        return new JmhSamples(sampled, trend.settling(nanosPerCall(sampled)));
      }
      // A fixture that runs for each iteration must not leave the calls too little time.
      length = Math.max(WARM_UP_NANOS, Math.min(took - length, longestIteration));
    }
  }

  /** Takes how much longer than asked an iteration lasts, for its fixtures or its last call. */
  private static List<Reply.Iterated> sample(
      Fork fork, Budget budget, Reply.Iterated warm, long overrunNanos) throws ForkFailure {
    long timeLeft = fork.timeLeft().toNanos();
    long length =
        Math.max(
            SHORTEST_ITERATION.toNanos(),
            Math.min(budget.minRuntime().toNanos() / budget.minSamples(), timeLeft / 4));
    double timed = Math.max((double) length, (double) warm.nanos() / warm.calls());
    double wall = (double) length + overrunNanos;
    double forCount = Math.min(budget.samplesPerFork(), budget.patience().toNanos() / wall);
    double forRuntime = budget.runtimeNanosPerFork() / Math.max(timed, wall / MAX_UNTIMED_FACTOR);
    double count = Math.min(Math.ceil(Math.max(forCount, forRuntime)), timeLeft / (1.5 * wall));
    return measure(fork, (int) Math.max(1, count), Duration.ofNanos(length));
  }

  static Reply.Iterated warmUp(Fork fork, Duration length) throws ForkFailure {
    return fork.ask(new ForkCommand.Iterate(length, true, false), Reply.Iterated.class);
  }

  private static List<Reply.Iterated> measure(Fork fork, int count, Duration length)
      throws ForkFailure {
    List<Reply.Iterated> iterations = new ArrayList<>();
    for (int left = count; left > 0; left--) {
      iterations.add(
          fork.ask(new ForkCommand.Iterate(length, false, left == 1), Reply.Iterated.class));
    }
    return iterations;
  }

  static Timing timingOf(List<JmhSamples> forks) {
    List<Reply.Iterated> all = forks.stream().flatMap(fork -> fork.iterations.stream()).toList();
    return Timing.ofSamples(
        forks.stream().map(fork -> nanosPerCall(fork.iterations)).toList(),
        all.stream().mapToLong(Reply.Iterated::nanos).sum(),
        all.stream().mapToLong(Reply.Iterated::calls).sum());
  }

  /**
   * What the timed calls allocated, as far as the iterations tell in which no trial was set up or
   * torn down. It is empty if there are none.
   */
  static Optional<Long> allocatedBytes(List<JmhSamples> forks) {
    List<Reply.Iterated> telling =
        forks.stream()
            .flatMap(fork -> fork.iterations.stream().limit(fork.iterations.size() - 1).skip(1))
            .filter(each -> each.turn().allocatedBytes().isPresent())
            .toList();
    if (telling.isEmpty()) {
      return Optional.empty();
    }
    double bytes =
        (double)
            telling.stream().mapToLong(each -> each.turn().allocatedBytes().orElseThrow()).sum();
    return Optional.of(
        Math.round(
            bytes
                * timingOf(forks).calls()
                / telling.stream().mapToLong(Reply.Iterated::calls).sum()));
  }

  private static List<Double> nanosPerCall(List<Reply.Iterated> iterations) {
    return iterations.stream().map(each -> (double) each.nanos() / each.calls()).toList();
  }
}
