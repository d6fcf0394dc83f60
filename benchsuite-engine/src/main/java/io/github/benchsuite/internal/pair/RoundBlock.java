package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Some rounds in a row. In a round, each side takes one turn of the same size.
 *
 * @param compileMillis what the busier of the two JITs did meanwhile
 * @param threadsStarted by both JVMs meanwhile
 */
record RoundBlock(
    ForkCommand.TakeShortTurn size,
    List<Reply.ShortTurn> baseline,
    List<Reply.ShortTurn> current,
    long compileMillis,
    long threadsStarted) {

  int rounds() {
    return baseline.size();
  }

  /** The time that both sides worked. */
  long busyNanos() {
    return sum(baseline, Reply.ShortTurn::busyNanos) + sum(current, Reply.ShortTurn::busyNanos);
  }

  /** What a turn takes on the slower side, with the building of its inputs. */
  double slowerNanosPerTurn() {
    return (double)
            Math.max(
                sum(baseline, Reply.ShortTurn::busyNanos), sum(current, Reply.ShortTurn::busyNanos))
        / rounds();
  }

  /**
   * Whether each side's work stayed on its measuring thread. Only then may that thread be held on
   * one core: threads and processes that it starts would be held there too.
   */
  boolean isSingleThreaded() {
    return threadsStarted == 0
        && Stream.of(baseline, current)
            .allMatch(
                turns -> {
                  long cpu = sum(turns, Reply.ShortTurn::cpuNanos);
                  return 2 * cpu > sum(turns, Reply.ShortTurn::busyNanos)
                      && 20 * sum(turns, Reply.ShortTurn::othersCpuNanos) < cpu;
                });
  }

  static long sum(List<Reply.ShortTurn> turns, ToLongFunction<Reply.ShortTurn> figure) {
    return turns.stream().mapToLong(figure).sum();
  }
}
