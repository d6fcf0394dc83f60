package io.github.benchsuite.internal.explore;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.gate.ShapeMeter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds one shape to the ceiling, at sizes that are each four times the last. */
final class GrowthCheck {
  /** A shape that keeps to the ceiling is given up after a call that does this much. */
  static final long COSTLY_UNITS = 10_000_000;

  /** A breach must last until a call does this much. */
  private static final long LASTING_UNITS = 30_000_000;

  /** A call is stopped no sooner than this, so that a breach has enough work to sample. */
  private static final long LEAST_LIMIT_UNITS = 500_000;

  /** Each of those amounts grows by so many examples, for a function that always costs much. */
  private static final int EXAMPLES_ALLOWED_FOR = 20;

  private static final int STEP = (int) PerfContract.SCALE_STEP.value();

  /** A clean shape is followed to this length, so that its last step begins past 8,192. */
  private static final int PAST_THE_BUFFERS = 33_000;

  private static final int LONGEST = 4 * PAST_THE_BUFFERS;

  /** A breach need not repeat if it reaches both this ratio and these units. */
  private static final int RUNAWAY_RATIO = 100;

  private static final long RUNAWAY_UNITS = 250_000_000;

  private final ShapeMeter meter;
  private final Shape shape;
  private final double ceiling;
  private final long exampleUnits;
  private final Map<Integer, ShapeMeter.Call> ended = new HashMap<>();
  private long unitsSpent;
  private int breachesLocated;

  GrowthCheck(ShapeMeter meter, Shape shape, double ceiling, long exampleUnits) {
    this.meter = meter;
    this.shape = shape;
    this.ceiling = ceiling;
    this.exampleUnits = Math.max(1, exampleUnits);
  }

  Shape shape() {
    return shape;
  }

  boolean hasGrownTooFast() {
    return breachesLocated > 0;
  }

  long unitsSpent() {
    return unitsSpent;
  }

  /**
   * The largest size at which an ordinary stack overflowed so far, with the method that recursed.
   */
  Optional<Overflow> overflow() {
    return ended.entrySet().stream()
        .sorted(Map.Entry.<Integer, ShapeMeter.Call>comparingByKey().reversed())
        .flatMap(
            call ->
                call.getValue().overflow().stream()
                    .map(method -> new Overflow(shape, call.getKey(), method)))
        .findFirst();
  }

  /**
   * Returns the first step that is over a ratio, which is cheap to find and may not last.
   *
   * @param costlyUnits it gives up after a call that does so much
   */
  Optional<Breach> firstOver(double ratio, long costlyUnits) throws GateFailure {
    long least = withExamples(LEAST_LIMIT_UNITS);
    int n = firstSize();
    ShapeMeter.Call base = count(n, least);
    if (base.stopped()) {
      return Optional.of(stoppedAtOnce(n, base));
    }
    for (; ; n *= STEP) {
      ShapeMeter.Call scaled = count(STEP * n, Math.max(least, allowedAfter(base) + 1));
      if (scaled.units() > Math.max(ratio * base.units(), (double) least / STEP)) {
        return Optional.of(breach(n, base, scaled));
      } else if (scaled.units() >= withExamples(costlyUnits)
          || lengthAt(STEP * n) >= PAST_THE_BUFFERS) {
        return Optional.empty();
      }
      base = scaled;
    }
  }

  /**
   * Returns a breach that repeats at the next size, and lasts until a call is costly. Linear code
   * can have one that does not, where a buffer ends, and so can code that is quadratic up to a cap.
   */
  Optional<Breach> lastingBreach() throws GateFailure {
    long lasting = withExamples(LASTING_UNITS);
    long runaway = withExamples(RUNAWAY_UNITS);
    int n = firstSize();
    ShapeMeter.Call base = count(n, runaway);
    if (base.stopped()) {
      return Optional.of(stoppedAtOnce(n, base));
    }
    for (Optional<Breach> previous = Optional.empty(); ; n *= STEP) {
      long limit =
          previous.isPresent()
              ? Math.max(lasting, allowedAfter(base) + 1)
              : Math.max(runaway, RUNAWAY_RATIO * base.units());
      ShapeMeter.Call scaled = count(STEP * n, limit);
      if (scaled.units() <= allowedAfter(base)) {
        if (scaled.units() >= lasting || lengthAt(STEP * n) >= PAST_THE_BUFFERS) {
          return Optional.empty();
        }
        previous = Optional.empty();
      } else if (previous.isPresent()
          && (scaled.units() >= lasting || lengthAt(STEP * n) >= LONGEST)) {
        return previous;
      } else if (scaled.stopped()) {
        return Optional.of(breach(n, base, scaled));
      } else {
        previous = Optional.of(breach(n, base, scaled));
      }
      base = scaled;
    }
  }

  /** Returns the code at fault. There is none if the breach was only a first use. */
  List<HotSpot> hotSpots(Breach breach, int samples) throws GateFailure {
    boolean hasBase = breach.ending() != Breach.Ending.STOPPED_AT_ONCE;
    // Sizes nearby are new to a function with a cache. An even shift keeps pairs of quotes pairs.
    int shift = 2 * ++breachesLocated;
    // A tiny base stays, since exponential code costs several times as much at its neighbours.
    int n = breach.n() > STEP * STEP ? breach.n() - shift : breach.n();
    long base = hasBase ? (long) breach.units().base() : withExamples(LEAST_LIMIT_UNITS);
    long baseLimit = 4 * base + 1;
    long limit = Math.max(LEAST_LIMIT_UNITS, STEP * baseLimit);
    long scaled = Math.min(limit, (long) breach.units().scaled());
    unitsSpent += base + scaled;
    return meter.locate(
        shape,
        new ShapeMeter.Sampled(n, baseLimit, base / samples + 1),
        new ShapeMeter.Sampled(
            n == breach.n() ? STEP * n + shift : STEP * n, limit, scaled / samples + 1));
  }

  /** Returns a size from 2 to 8, from which some steps lead just past the usual buffers. */
  private int firstSize() {
    double n = (double) PAST_THE_BUFFERS / shape.lengthPerRepeat();
    while (n > 2 * STEP) {
      n /= STEP;
    }
    return Math.max(2, (int) Math.ceil(n));
  }

  private ShapeMeter.Call count(int n, long limit) throws GateFailure {
    ShapeMeter.Call call = ended.get(n);
    if (call == null) {
      call = meter.count(shape, n, limit);
      unitsSpent += call.units();
      if (!call.stopped()) {
        ended.put(n, call);
      }
    }
    return call;
  }

  private long allowedAfter(ShapeMeter.Call base) {
    return (long) (ceiling * Math.max(1, base.units()));
  }

  private long withExamples(long units) {
    return units + EXAMPLES_ALLOWED_FOR * exampleUnits;
  }

  private long lengthAt(int n) {
    return (long) n * shape.lengthPerRepeat();
  }

  private Breach stoppedAtOnce(int n, ShapeMeter.Call call) {
    AxisReading.Amounts units =
        new AxisReading.Amounts((double) exampleUnits, (double) call.units());
    return new Breach(n, units, Breach.Ending.STOPPED_AT_ONCE, Optional.empty());
  }

  private static Breach breach(int n, ShapeMeter.Call base, ShapeMeter.Call scaled) {
    return new Breach(
        n,
        new AxisReading.Amounts((double) base.units(), (double) scaled.units()),
        scaled.stopped() ? Breach.Ending.STOPPED : Breach.Ending.BOTH_ENDED,
        scaled.thrown());
  }
}
