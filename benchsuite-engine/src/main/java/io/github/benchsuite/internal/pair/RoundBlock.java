package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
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
    return !usesOtherThreads() && fillsOver(0.5, Reply.ShortTurn::cpuNanos);
  }

  /**
   * Whether counting the calls can give both sides the same compilations. It cannot where other
   * threads race with them, or where a fixture leaves a turn too few of them to warm up.
   */
  boolean canBeMatched() {
    return !usesOtherThreads() && fillsOver(0.25, Reply.ShortTurn::nanos);
  }

  /** Returns it without the rounds in which either side waited for its JIT. */
  RoundBlock withoutCompiling() {
    List<Integer> kept =
        IntStream.range(0, rounds())
            .filter(
                round ->
                    eitherSide()
                        .map(turns -> turns.get(round))
                        .noneMatch(RoundBlock::waitedForTheJit))
            .boxed()
            .toList();
    return new RoundBlock(
        size,
        kept.stream().map(baseline::get).toList(),
        kept.stream().map(current::get).toList(),
        compileMillis,
        threadsStarted);
  }

  /** Returns several blocks as one, which has the size of the first. */
  static RoundBlock joined(List<RoundBlock> blocks) {
    return new RoundBlock(
        blocks.get(0).size,
        blocks.stream().flatMap(block -> block.baseline.stream()).toList(),
        blocks.stream().flatMap(block -> block.current.stream()).toList(),
        blocks.stream().mapToLong(RoundBlock::compileMillis).sum(),
        blocks.stream().mapToLong(RoundBlock::threadsStarted).sum());
  }

  /** A slow call may have a brief wait in every turn, which then stays in. */
  private static boolean waitedForTheJit(Reply.ShortTurn turn) {
    return 1e6 * turn.compileMillis() > 0.05 * turn.busyNanos();
  }

  /** Whether a figure is over a share of the time that each side worked. */
  private boolean fillsOver(double share, ToLongFunction<Reply.ShortTurn> nanos) {
    return eitherSide()
        .allMatch(turns -> sum(turns, nanos) > share * sum(turns, Reply.ShortTurn::busyNanos));
  }

  private boolean usesOtherThreads() {
    return threadsStarted > 0
        || eitherSide()
            .anyMatch(
                turns ->
                    20 * sum(turns, Reply.ShortTurn::othersCpuNanos)
                        >= sum(turns, Reply.ShortTurn::cpuNanos));
  }

  private Stream<List<Reply.ShortTurn>> eitherSide() {
    return Stream.of(baseline, current);
  }

  static long sum(List<Reply.ShortTurn> turns, ToLongFunction<Reply.ShortTurn> figure) {
    return turns.stream().mapToLong(figure).sum();
  }
}
