package io.github.benchsuite;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The terms on which every {@link ScalingGate} is judged. Nothing loosens them, so a gate that
 * passes means the same in every project.
 */
public enum PerfContract {
  /** The highest ratio that passes. It lies midway, on a log scale, from linear to quadratic. */
  CEILING(8, Basis.MEASURED),
  /** The lowest ratio that passes. It catches two phases that got the same work, and no more. */
  FLOOR(1.5, Basis.MEASURED),
  /** How many times larger a scaled phase is than the base. */
  SCALE_STEP(4, Basis.JUDGEMENT),
  /** How often each phase is timed. Its shortest time counts. */
  REPETITIONS(5, Basis.JUDGEMENT),
  /** A phase repeats its pass until it takes this long. */
  SHORTEST_PHASE_MS(4, Basis.JUDGEMENT),
  /** Warm-up lasts at least this long. */
  MIN_WARMUP_MS(500, Basis.JUDGEMENT),
  /** Warm-up gives up after this long. */
  MAX_WARMUP_MS(5_000, Basis.MEASURED),
  /** Warm-up is observed in batches of this length. */
  WARMUP_BATCH_MS(50, Basis.JUDGEMENT),
  /** So many batches in a row must agree. */
  STABLE_BATCHES(3, Basis.JUDGEMENT),
  /** Batches agree if each lies this close to their median. */
  STABLE_WITHIN_PERCENT(5, Basis.JUDGEMENT);

  /** Where a term's value comes from. */
  public enum Basis {
    /** Measurements on the JVM bear it out. */
    MEASURED,
    /** It is a choice, and others would work too. */
    JUDGEMENT
  }

  private final double value;
  private final Basis basis;

  PerfContract(double value, Basis basis) {
    this.value = value;
    this.basis = basis;
  }

  /** Returns all terms in two sentences: which ratios pass, and how a time is taken. */
  public static String describe() {
    return String.format(
        Locale.ROOT,
        "A gate passes if %s times the input costs from %s to %s times as much. A time is the best of"
            + " %s tries of at least %s ms each, after a warm-up of %s to %s ms that ends once %s"
            + " batches of %s ms are within %s%% of their median.",
        Stream.of(
                SCALE_STEP,
                FLOOR,
                CEILING,
                REPETITIONS,
                SHORTEST_PHASE_MS,
                MIN_WARMUP_MS,
                MAX_WARMUP_MS,
                STABLE_BATCHES,
                WARMUP_BATCH_MS,
                STABLE_WITHIN_PERCENT)
            .map(PerfContract::number)
            .toArray());
  }

  /** The term's value, in the unit that its name ends with. */
  public double value() {
    return value;
  }

  /** Where the value comes from. */
  public Basis basis() {
    return basis;
  }

  /** Such as {@code ceiling 8 (measured)}. */
  @Override
  public String toString() {
    return spell(this).replaceFirst("( ms| percent)?$", " " + number() + "$1")
        + " ("
        + spell(basis)
        + ")";
  }

  private String number() {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  private static String spell(Enum<?> constant) {
    return constant.name().replace('_', ' ').toLowerCase(Locale.ROOT);
  }
}
