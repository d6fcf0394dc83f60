package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.stats.Statistics;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Tells from the turns of a warm-up whether it is over, by comparing the latest quarter of them
 * with the quarter before. Windows that grow with the warm-up also see a drift that is slowing
 * down.
 */
public final class WarmUpTrend {
  /** A time that changes by less from one quarter to the next is flat. */
  private static final double FLAT = 0.03;

  /** Noise seldom moves a time by this factor twice in a row, in one direction. */
  private static final double DRIFT = 1.10;

  /** The share of a core that idle threads may seem to use. It is read in ticks of 10 ms. */
  private static final double IDLE_SHARE = 0.15;

  /** A JIT that is done still compiles now and then, for less than this share of the time. */
  private static final double COMPILING_SHARE = 0.1;

  /** A JIT that compiles for a greater share of the time is far from done. */
  private static final double FAR_FROM_DONE_SHARE = 0.5;

  /** The share of a core that a thread at work gets even on a crowded machine. */
  private static final double BUSY_SHARE = 0.3;

  private record TimedTurn(double nanosPerCall, Reply.Turn turn) {}

  private final List<TimedTurn> readings = new ArrayList<>();
  private final Budget budget;

  public WarmUpTrend(Budget budget) {
    this.budget = budget;
  }

  public void add(Reply.Turn turn, long loops) {
    List<Double> times = turn.batchNanos().stream().map(nanos -> (double) nanos / loops).toList();
    readings.add(new TimedTurn(Statistics.median(times), turn));
  }

  /**
   * Whether sampling may start. Only a JIT at work keeps a warm-up going past its usual length: a
   * time can be restless for ever, and so can a collector or a pool.
   */
  public boolean isOver(long elapsedNanos) {
    if (elapsedNanos >= budget.maxWarmUp().toNanos()) {
      return true;
    }
    return elapsedNanos >= budget.minWarmUp().toNanos()
        && !isCompiling()
        && (elapsedNanos >= budget.usualWarmUp().toNanos() || isAtRest());
  }

  /** Tells how the warm-up ended, given the time of a call in each sample that followed it. */
  public Settling settling(List<Double> samples) {
    if (readings.size() < 2) {
      return Settling.SETTLED;
    }
    if (compilingShare(quarter(1)) > FAR_FROM_DONE_SHARE) {
      return Settling.COMPILING;
    }
    double firstStep = median(quarter(1)) / median(quarter(2));
    double secondStep = Statistics.median(samples) / median(quarter(1));
    if (Math.min(firstStep, secondStep) > DRIFT) {
      return Settling.GETTING_SLOWER;
    }
    return Math.max(firstStep, secondStep) < 1 / DRIFT ? Settling.GETTING_FASTER : Settling.SETTLED;
  }

  /**
   * Code runs at an even, slow pace while the optimizing compiler works on it. The JVM counts a
   * compilation only once it is finished, so a long one shows only as a busy thread.
   */
  private boolean isCompiling() {
    if (readings.isEmpty()) {
      return false;
    }
    List<TimedTurn> afterFirstQuarter = readings.subList(readings.size() / 4, readings.size());
    return compilingShare(quarter(1)) > COMPILING_SHARE
        || (backgroundShare(quarter(1)) > BUSY_SHARE
            && compilingShare(afterFirstQuarter) > COMPILING_SHARE);
  }

  private boolean isAtRest() {
    return readings.size() >= 2
        && Math.abs(median(quarter(1)) / median(quarter(2)) - 1) <= FLAT
        && backgroundShare(quarter(1)) <= IDLE_SHARE;
  }

  private static double compilingShare(List<TimedTurn> window) {
    return share(window, turn -> turn.compileMillis() * 1e6);
  }

  private static double backgroundShare(List<TimedTurn> window) {
    return share(window, Reply.Turn::backgroundCpuNanos);
  }

  private static double share(List<TimedTurn> window, ToDoubleFunction<Reply.Turn> nanos) {
    List<Reply.Turn> turns = window.stream().map(TimedTurn::turn).toList();
    return turns.stream().mapToDouble(nanos).sum()
        / turns.stream().mapToDouble(Reply.Turn::wallNanos).sum();
  }

  /** A quarter of the readings, where 1 is the latest. */
  private List<TimedTurn> quarter(int fromEnd) {
    int length = Math.max(1, readings.size() / 4);
    int start = readings.size() - fromEnd * length;
    return readings.subList(start, start + length);
  }

  private static double median(List<TimedTurn> window) {
    return Statistics.median(window.stream().map(TimedTurn::nanosPerCall).toList());
  }
}
