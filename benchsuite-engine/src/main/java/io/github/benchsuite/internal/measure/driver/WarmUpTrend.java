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
  /** Stopping early saves a little time, so it asks for more than not warning does. */
  private static final double AT_REST_CHANGE = 0.03;

  private static final double LEVEL_CHANGE = 0.10;

  /** The share of a core that other threads may use. It is read in ticks of 10 ms. */
  private static final double AT_REST_BACKGROUND = 0.15;

  /** A JIT that compiled for more than this share of the time is far from done. */
  private static final double LEVEL_COMPILING = 0.5;

  private record TimedTurn(double nanosPerCall, Reply.Turn turn) {}

  private final List<TimedTurn> readings = new ArrayList<>();

  public void add(Reply.Turn turn, long loops) {
    List<Double> times = turn.batchNanos().stream().map(nanos -> (double) nanos / loops).toList();
    readings.add(new TimedTurn(Statistics.median(times), turn));
  }

  /**
   * Whether the time is flat and the JVM's other threads are idle. Flat alone is not enough: code
   * runs at an even, slow pace while the optimizing compiler works on it, and the JVM counts a
   * compilation only once it is finished.
   */
  public boolean isAtRest() {
    return changeIsWithin(AT_REST_CHANGE)
        && shareOfLatest(Reply.Turn::backgroundCpuNanos) <= AT_REST_BACKGROUND;
  }

  /**
   * Whether the time is roughly flat, and the JIT mostly done. Collectors and pools may be busy.
   */
  public boolean isLevel() {
    return changeIsWithin(LEVEL_CHANGE)
        && shareOfLatest(turn -> turn.compileMillis() * 1e6) <= LEVEL_COMPILING;
  }

  private boolean changeIsWithin(double tolerance) {
    if (readings.size() < 2) {
      return false;
    }
    double before = median(quarter(2));
    return Math.abs(median(quarter(1)) - before) <= tolerance * before;
  }

  private double shareOfLatest(ToDoubleFunction<Reply.Turn> nanos) {
    List<Reply.Turn> turns = quarter(1).stream().map(TimedTurn::turn).toList();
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
