package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.stats.Statistics;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The blocks of one pair that count. */
record Window(List<RoundBlock> blocks) {
  /** A JIT that compiles for a greater share of the time is still changing the code. */
  private static final double SETTLED_COMPILING = 0.08;

  /**
   * A pool that winds down after a turn uses about 1% of a core, and a polling thread all of one.
   */
  private static final double RESTLESS_SHARE = 0.1;

  /** The fewest of the latest blocks that fill the budget's window, if there are enough. */
  static Optional<Window> latest(List<RoundBlock> all, PairBudget budget) {
    long nanos = 0;
    int rounds = 0;
    for (int first = all.size() - 1; first >= 0; first--) {
      nanos += all.get(first).busyNanos();
      rounds += all.get(first).rounds();
      if (nanos >= budget.window().toNanos()
          && (rounds >= budget.minRounds() || nanos >= budget.patience().toNanos())) {
        return Optional.of(new Window(List.copyOf(all.subList(first, all.size()))));
      }
    }
    return Optional.empty();
  }

  long busyNanos() {
    return blocks.stream().mapToLong(RoundBlock::busyNanos).sum();
  }

  boolean isSettled() {
    return 1e6 * blocks.stream().mapToLong(RoundBlock::compileMillis).sum()
        <= SETTLED_COMPILING * busyNanos();
  }

  /** Whether a side kept working between its turns, which slows the other side as well. */
  boolean isRestless(Function<RoundBlock, List<Reply.ShortTurn>> side) {
    List<Reply.ShortTurn> turns = turns(side);
    return RoundBlock.sum(turns, Reply.ShortTurn::idleCpuNanos)
        > RESTLESS_SHARE * RoundBlock.sum(turns, Reply.ShortTurn::idleNanos);
  }

  /** The median over rounds of the current side's time divided by the baseline's. */
  double typicalRatio() {
    List<Reply.ShortTurn> baseline = turns(RoundBlock::baseline);
    List<Reply.ShortTurn> current = turns(RoundBlock::current);
    return Math.exp(
        Statistics.median(
            IntStream.range(0, baseline.size())
                .mapToObj(
                    round ->
                        Math.log(
                            perCall(List.of(current.get(round)))
                                / perCall(List.of(baseline.get(round)))))
                .toList()));
  }

  /** One side's times, with a sample for each block. */
  Measurement measurement(Function<RoundBlock, List<Reply.ShortTurn>> side, List<String> warnings) {
    Timing timing =
        Timing.ofSamples(
            List.of(blocks.stream().map(side).map(Window::perCall).toList()),
            RoundBlock.sum(turns(side), Reply.ShortTurn::nanos),
            RoundBlock.sum(turns(side), Reply.ShortTurn::calls));
    return Measurement.timed(
        timing,
        turns(side).stream().flatMap(turn -> turn.allocatedBytes().stream()).reduce(Long::sum),
        warnings);
  }

  private List<Reply.ShortTurn> turns(Function<RoundBlock, List<Reply.ShortTurn>> side) {
    return blocks.stream().flatMap(block -> side.apply(block).stream()).toList();
  }

  private static double perCall(List<Reply.ShortTurn> turns) {
    return (double) RoundBlock.sum(turns, Reply.ShortTurn::nanos)
        / RoundBlock.sum(turns, Reply.ShortTurn::calls);
  }
}
