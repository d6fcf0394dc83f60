package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds a quadratic behind a cache. Every pass at one size gets equal inputs, so a function that
 * remembers its results works only in the first. Sizes a little below the gate's own give it inputs
 * that it has not seen. They are below, so that a table which grows with the size is already built.
 */
final class UnseenInputs {
  /** Runs one pass, and returns what the meter read. */
  interface Passes {
    long cost(Load load) throws GateFailure, InterruptedException;
  }

  /** Each size can be used once. A single pass is noisy, so four of them must show the breach. */
  private static final int SIZES = 5;

  private static final int BREACHES = 4;

  /** The sizes lie this share of the base apart, so they differ even if a generator rounds. */
  private static final int STEPS_IN_A_BASE = 20;

  /** A function remembers if the same inputs cost it this many times less the second time. */
  private static final int LEAST_SAVING = 2;

  private final Load base;
  private final double ceiling;
  private final Passes passes;
  private int size;

  UnseenInputs(Load base, double ceiling, Passes passes) {
    this.ceiling = ceiling;
    this.base = base;
    this.passes = passes;
    this.size = base.size();
  }

  /** Returns the lowest breach of the ceiling, given the size axis as read on repeated inputs. */
  Optional<AxisReading> breach(AxisReading repeated) throws InterruptedException {
    if (repeated.amounts().isEmpty() || base.size() <= SIZES + 1) {
      return Optional.empty();
    }
    List<AxisReading.Amounts> breaches = new ArrayList<>();
    try {
      for (int tried = 0; breaches.size() < BREACHES; tried++) {
        if (tried - breaches.size() > SIZES - BREACHES) {
          return Optional.empty();
        }
        breachAt(nextBase(), repeated.amounts().get().base()).ifPresent(breaches::add);
      }
    } catch (GateFailure atAnotherSize) {
      // The gate never promised to work at a size that we chose.
      return Optional.empty();
    }
    return breaches.stream()
        .min(Comparator.comparingDouble(AxisReading.Amounts::ratio))
        .map(
            amounts ->
                AxisReading.of(GateAxis.SIZE, repeated.meter(), amounts)
                    .under(ceiling)
                    .onUnseenInputs());
  }

  /** A base whose inputs no pass has had, nor those of four times its size. */
  Load nextBase() {
    size -= Math.max(1, base.size() / STEPS_IN_A_BASE);
    return new Load(base.count(), size);
  }

  private Optional<AxisReading.Amounts> breachAt(Load unseen, double repeatedBase)
      throws GateFailure, InterruptedException {
    Load longer = unseen.scaled(GateAxis.SIZE);
    long scaled = passes.cost(longer);
    boolean remembered =
        scaled > ceiling * repeatedBase && scaled > LEAST_SAVING * passes.cost(longer);
    return remembered
        ? Optional.of(new AxisReading.Amounts((double) passes.cost(unseen), (double) scaled))
            .filter(amounts -> amounts.ratio() > ceiling)
        : Optional.empty();
  }
}
