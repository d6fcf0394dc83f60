package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.stats.Statistics;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The blocks of one pair that count. */
record Window(List<RoundBlock> blocks) {
  /** A JIT that compiles for a greater share of the time is still changing the code. */
  private static final double SETTLED_COMPILING = 0.08;

  /** One that compiles for a greater share than this is far from done. */
  private static final double FAR_FROM_SETTLED = 0.25;

  /**
   * A pool that winds down after a turn uses about 1% of a core, and a polling thread all of one.
   */
  private static final double RESTLESS_SHARE = 0.1;

  /**
   * How much more than the old side the new one may lose to its JIT, in rounds that are left out.
   */
  private static final double UNSEEN_SHARE = 0.005;

  /** The fewest of the latest blocks that fill the budget's window, if there are enough. */
  static Optional<Window> latest(List<RoundBlock> all, PairBudget budget) {
    return latest(
        all,
        window ->
            window.lasts(budget.window())
                && (window.rounds() >= budget.minRounds() || window.lasts(budget.patience())));
  }

  /** The fewest of the latest blocks that last so long, if there are enough. */
  static Optional<Window> latest(List<RoundBlock> all, Duration length) {
    return latest(all, window -> window.lasts(length));
  }

  private static Optional<Window> latest(List<RoundBlock> all, Predicate<Window> enough) {
    return IntStream.rangeClosed(1, all.size())
        .mapToObj(count -> new Window(List.copyOf(all.subList(all.size() - count, all.size()))))
        .filter(enough)
        .findFirst();
  }

  long busyNanos() {
    return blocks.stream().mapToLong(RoundBlock::busyNanos).sum();
  }

  boolean isSettled() {
    return compilingShare() <= SETTLED_COMPILING;
  }

  boolean isFarFromSettled() {
    return compilingShare() > FAR_FROM_SETTLED;
  }

  /**
   * Returns it without the rounds in which a matched JVM waited for its JIT. It is empty while
   * there is much of that, or more on the new side: code that is compiled over and over must not
   * pass.
   */
  Optional<Window> withoutCompiling() {
    Window rest =
        new Window(
            blocks.stream()
                .map(RoundBlock::withoutCompiling)
                .filter(block -> block.rounds() > 0)
                .toList());
    return isSettled()
            && 2 * rest.rounds() > rounds()
            && excessNanos() - rest.excessNanos() * rounds() / rest.rounds()
                <= UNSEEN_SHARE * busyNanos()
        ? Optional.of(rest)
        : Optional.empty();
  }

  /** Whether both sides' work stayed with the calls that they were asked to make. */
  boolean canBeMatched() {
    return RoundBlock.joined(blocks).canBeMatched()
        && !isRestless(RoundBlock::baseline)
        && !isRestless(RoundBlock::current);
  }

  /** Whether a side kept working between its turns, which slows the other side as well. */
  boolean isRestless(Function<RoundBlock, List<Reply.ShortTurn>> side) {
    List<Reply.ShortTurn> turns = turns(side);
    return RoundBlock.sum(turns, Reply.ShortTurn::idleCpuNanos)
        > RESTLESS_SHARE * RoundBlock.sum(turns, Reply.ShortTurn::idleNanos);
  }

  /** Returns what it measured, given the warnings about each side's JVM. */
  Pair toPair(List<String> baselineWarnings, List<String> currentWarnings) {
    return new Pair(
        measurement(RoundBlock::baseline, baselineWarnings),
        measurement(RoundBlock::current, currentWarnings),
        OptionalDouble.of(typicalRatio()));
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

  private double compilingShare() {
    return 1e6 * blocks.stream().mapToLong(RoundBlock::compileMillis).sum() / busyNanos();
  }

  private boolean lasts(Duration length) {
    return busyNanos() >= length.toNanos();
  }

  private int rounds() {
    return blocks.stream().mapToInt(RoundBlock::rounds).sum();
  }

  /** How much longer the new side's calls took than the old side's. */
  private double excessNanos() {
    return RoundBlock.sum(turns(RoundBlock::current), Reply.ShortTurn::nanos)
        - (double) RoundBlock.sum(turns(RoundBlock::baseline), Reply.ShortTurn::nanos);
  }

  private List<Reply.ShortTurn> turns(Function<RoundBlock, List<Reply.ShortTurn>> side) {
    return blocks.stream().flatMap(block -> side.apply(block).stream()).toList();
  }

  private static double perCall(List<Reply.ShortTurn> turns) {
    return (double) RoundBlock.sum(turns, Reply.ShortTurn::nanos)
        / RoundBlock.sum(turns, Reply.ShortTurn::calls);
  }
}
