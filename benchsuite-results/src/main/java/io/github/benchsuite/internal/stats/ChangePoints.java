package io.github.benchsuite.internal.stats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Finds where a series changed for good: in one step, or little by little.
 *
 * <p>It cuts the series into the flat and the sloping pieces that fit it best, where each cut and
 * each slope must explain more than noise could. Doing both at once keeps a slope from passing for
 * a staircase, and a step for a slope.
 */
public final class ChangePoints {
  /** A level must hold for this many values to count as lasting. */
  public static final int LASTING = 3;

  /** A smaller change, as a share, may be real and is still not worth anybody's time. */
  private static final double LEAST_CHANGE = 0.03;

  /** The chance that noise alone earns a series a cut, and likewise a slope. */
  private static final double FALSE_ALARM = 0.002;

  private static final int SHORTEST_SLOPE = 10;
  private static final double LEAST_NOISE = 0.002;
  private static final double SPIKE = 4;

  /**
   * A change between the values at two indexes, which for a step are neighbours.
   *
   * @param before the fitted level at {@code from}
   */
  public record Shift(int from, int to, double before, double after) {
    public boolean isStep() {
      return to == from + 1;
    }
  }

  /** The values from {@code start} to before {@code end}, and the ends of the line through them. */
  private record Piece(int start, int end, boolean sloped, double first, double last) {
    /** The variance of either end, in units of that of one value. */
    double uncertainty() {
      return (sloped ? 4.0 : 1.0) / (end - start);
    }
  }

  private final DoubleUnaryOperator unscale;
  private final double noise;
  private final double cutPenalty;
  private final double slopePenalty;

  /** By index, the sum of the values before it, and the sum of each times its index. */
  private final double[] sums;

  private final double[] moments;

  private ChangePoints(double[] values, DoubleUnaryOperator unscale) {
    int n = values.length;
    this.unscale = unscale;
    this.noise = noiseOf(values);
    this.cutPenalty =
        square(
            noise * Statistics.studentQuantile(1 - FALSE_ALARM / (n - 2 * LASTING + 1), 2 * n / 3));
    this.slopePenalty = square(noise * Statistics.studentQuantile(1 - FALSE_ALARM / 2, 2 * n / 3));
    this.sums = new double[n + 1];
    this.moments = new double[n + 1];
    for (int i = 0; i < n; i++) {
      double value = withoutSpike(values, i);
      sums[i + 1] = sums[i] + value;
      moments[i + 1] = moments[i] + i * value;
    }
  }

  /**
   * The changes in a series, oldest first. The time that it takes grows with the square of its
   * length.
   */
  public static List<Shift> in(double[] values) {
    if (values.length < 2 * LASTING) {
      return List.of();
    }
    // On either scale, a difference of 0.03 is one of about 3%.
    if (DoubleStream.of(values).allMatch(value -> value > 0)) {
      return new ChangePoints(DoubleStream.of(values).map(Math::log).toArray(), Math::exp).shifts();
    }
    double unit = DoubleStream.of(values).map(Math::abs).reduce(Double.MIN_NORMAL, Math::max);
    return new ChangePoints(
            DoubleStream.of(values).map(value -> value / unit).toArray(), level -> level * unit)
        .shifts();
  }

  private List<Shift> shifts() {
    List<Piece> pieces = pieces();
    List<Shift> shifts = new ArrayList<>();
    Piece opening = pieces.get(0);
    for (int i = 1; i < pieces.size(); i++) {
      Piece left = pieces.get(i - 1);
      Piece right = pieces.get(i);
      double caution = noise * Math.sqrt(left.uncertainty() + right.uncertainty());
      if (Math.abs(right.first - left.last) >= Math.max(LEAST_CHANGE, 3 * caution)) {
        drift(opening, left).ifPresent(shifts::add);
        shifts.add(shift(left.end - 1, right.start, left.last, right.first));
        opening = right;
      }
    }
    drift(opening, pieces.get(pieces.size() - 1)).ifPresent(shifts::add);
    return shifts;
  }

  /** What the slopes and the small cuts between two steps add up to. */
  private Optional<Shift> drift(Piece opening, Piece closing) {
    int from = opening.sloped ? opening.start : opening.end - 1;
    int to = closing.sloped ? closing.end - 1 : closing.start;
    return Math.abs(closing.last - opening.first) >= LEAST_CHANGE && to > from + 1
        ? Optional.of(shift(from, to, opening.first, closing.last))
        : Optional.empty();
  }

  private Shift shift(int from, int to, double before, double after) {
    return new Shift(from, to, unscale.applyAsDouble(before), unscale.applyAsDouble(after));
  }

  /** The best cuts of each prefix follow from those of the shorter ones. */
  private List<Piece> pieces() {
    int n = sums.length - 1;
    double[] best = new double[n + 1];
    int[] lastCut = new int[n + 1];
    Arrays.fill(best, 1, n + 1, Double.NEGATIVE_INFINITY);
    for (int end = LASTING; end <= n; end++) {
      for (int start = 0; start <= end - LASTING; start++) {
        double explained =
            best[start]
                + square(sums[end] - sums[start]) / (end - start)
                + Math.max(0, gainOfSlope(start, end))
                - cutPenalty;
        if (explained > best[end]) {
          best[end] = explained;
          lastCut[end] = start;
        }
      }
    }
    Deque<Piece> pieces = new ArrayDeque<>();
    for (int end = n; end > 0; end = lastCut[end]) {
      pieces.addFirst(piece(lastCut[end], end));
    }
    return List.copyOf(pieces);
  }

  private Piece piece(int start, int end) {
    double mean = (sums[end] - sums[start]) / (end - start);
    boolean sloped = gainOfSlope(start, end) > 0;
    double rise = sloped ? (end - start - 1) * covariance(start, end) / spread(end - start) : 0;
    return new Piece(start, end, sloped, mean - rise / 2, mean + rise / 2);
  }

  /** How much more of the squares a sloping line explains than a flat one, less its penalty. */
  private double gainOfSlope(int start, int end) {
    return end - start < SHORTEST_SLOPE
        ? 0
        : square(covariance(start, end)) / spread(end - start) - slopePenalty;
  }

  private double covariance(int start, int end) {
    return moments[end] - moments[start] - (start + end - 1) / 2.0 * (sums[end] - sums[start]);
  }

  /** The sum of the squared distances of so many indexes from their middle. */
  private static double spread(double count) {
    return count * (count * count - 1) / 12;
  }

  /**
   * A run on a bad day lies far from its neighbours. A step leaves their median on its own side.
   */
  private double withoutSpike(double[] values, int index) {
    int width = 2 * LASTING - 1;
    int start = Math.min(Math.max(0, index - width / 2), values.length - width);
    double usual = median(Arrays.copyOfRange(values, start, start + width));
    return Math.abs(values[index] - usual) > SPIKE * noise ? usual : values[index];
  }

  /** From the gaps between neighbours, of which a step or a spike spoils only one or two. */
  private static double noiseOf(double[] values) {
    double[] gaps =
        IntStream.range(1, values.length)
            .mapToDouble(i -> Math.abs(values[i] - values[i - 1]))
            .sorted()
            .toArray();
    // For normal noise, five median gaps are over three standard deviations. But where most values
    // are equal, as those of a success rate are, the others are the noise unless they are very few.
    double widest =
        Math.max(5 * median(gaps), gaps[gaps.length - 1 - Math.max(2, gaps.length / 10)]);
    double meanSquare =
        DoubleStream.of(gaps)
            .filter(gap -> gap <= widest)
            .map(gap -> gap * gap)
            .average()
            .orElseThrow();
    return Math.max(LEAST_NOISE, Math.sqrt(meanSquare / 2));
  }

  private static double median(double[] values) {
    return DoubleStream.of(values).sorted().toArray()[values.length / 2];
  }

  private static double square(double value) {
    return value * value;
  }
}
