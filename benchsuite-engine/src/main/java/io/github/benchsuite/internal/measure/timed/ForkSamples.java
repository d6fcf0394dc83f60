package io.github.benchsuite.internal.measure.timed;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.driver.Budget;
import io.github.benchsuite.internal.measure.driver.Settling;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What one fork measured.
 *
 * @param loops calls on each thread in each batch
 */
record ForkSamples(long loops, List<Reply.Turn> turns, Settling settling) {
  /** The controller looks at the clock this often. */
  private static final double TURN_NANOS = 100e6;

  /**
   * With fresh inputs, a fork stops aiming for its share of minRuntime after so many times that
   * share.
   */
  private static final int MAX_UNTIMED_FACTOR = 5;

  /** One call, without warm-up. */
  static ForkSamples ofOneCall(BatchTimer fork) throws ForkFailure {
    return new ForkSamples(1, List.of(fork.takeTurn(1, 1)), Settling.SETTLED);
  }

  /**
   * Warms up, and then samples until this fork's share of both minimums is met or time runs out.
   *
   * @param fixedLoops the batch size of the point's earlier forks, so that all samples are alike
   */
  static ForkSamples ofSteadyState(BatchTimer fork, Budget budget, OptionalLong fixedLoops)
      throws ForkFailure {
    WarmUp warmUp = WarmUp.of(fork, budget);
    double affordable = Math.min((double) budget.batchNanos(), fork.nanosLeft() / 4.0);
    long loops = fixedLoops.orElse(Math.max(1, Math.round(affordable / warmUp.wallNanosPerCall())));
    List<Reply.Turn> turns = new ArrayList<>();
    int count = 0;
    long timed = 0;
    long wall = 0;
    Reply.Turn turn =
        loops == 1 && warmUp.slowCall().isPresent()
            ? warmUp.slowCall().get()
            : fork.takeTurn(1, loops);
    while (true) {
      turns.add(turn);
      count += turn.batchNanos().size();
      timed += turn.batchNanos().stream().mapToLong(nanos -> nanos).sum();
      wall += turn.wallNanos();

      double wallPerBatch = (double) wall / count;
      double forCount = wall < budget.patience().toNanos() ? budget.samplesPerFork() - count : 0;
      double forRuntime =
          wall < MAX_UNTIMED_FACTOR * budget.runtimeNanosPerFork()
              ? Math.ceil(
                  (budget.runtimeNanosPerFork() - timed) / (Math.max(1.0, (double) timed) / count))
              : 0;
      int batches =
          (int) Math.min(Math.max(forCount, forRuntime), Math.ceil(TURN_NANOS / wallPerBatch));
      if (batches <= 0 || !fork.hasTimeFor(batches * wallPerBatch)) {
        List<Double> perCall =
            turns.stream()
                .flatMap(each -> each.batchNanos().stream())
                .map(nanos -> (double) nanos / loops)
                .toList();
        return new ForkSamples(loops, turns, warmUp.trend().settling(perCall));
      }
      turn = fork.takeTurn(batches, loops);
    }
  }

  List<Long> batchNanos() {
    return turns.stream().flatMap(turn -> turn.batchNanos().stream()).toList();
  }

  /** The bytes that all batches allocated, if the JVM counts them. */
  Optional<Long> allocatedBytes() {
    return turns.stream().flatMap(turn -> turn.allocatedBytes().stream()).reduce(Long::sum);
  }
}
