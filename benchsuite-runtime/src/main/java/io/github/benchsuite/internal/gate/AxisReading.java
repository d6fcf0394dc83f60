package io.github.benchsuite.internal.gate;

import io.github.benchsuite.PerfContract;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What one meter found on one axis.
 *
 * @param reason why it did not pass, or passed only as accepted
 * @param smallerSize the size that stood in for a base whose pass did not end
 * @param unseenInputs whether the amounts are for inputs that were new to a function with a cache
 * @param stopped whether the scaled pass was cut short, so that its amount is a lower bound
 * @param hotSpots the code at fault, the worst first, or where the pass was stopped
 */
public record AxisReading(
    GateAxis axis,
    Meter.Kind meter,
    Optional<Amounts> amounts,
    Optional<Reason> reason,
    boolean stopped,
    List<HotSpot> hotSpots,
    Optional<Integer> smallerSize,
    boolean unseenInputs) {

  /** The nanoseconds, or the units of work, of one pass. */
  public record Amounts(double base, double scaled) {
    /** A native function may count no work at all, however much it is given. */
    public double ratio() {
      return Math.max(1, scaled) / Math.max(1, base);
    }
  }

  /** Why a reading is no plain pass. */
  public enum Reason {
    OVER_CEILING,
    UNDER_FLOOR,
    PHASE_TOO_SHORT,
    WARMUP_UNSTABLE,
    WORK_NOT_VISIBLE,
    WORK_INCOMPLETE,
    /** Only counted work could decide, and there is none. */
    NEEDS_COUNTS,
    /** It is over the ceiling, through code that the gate accepts. */
    ACCEPTED,
    /** The other axis had to be stopped first. */
    NOT_REACHED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Judges the amounts by the contract. */
  public static AxisReading of(GateAxis axis, Meter.Kind meter, Amounts amounts) {
    Optional<Reason> breach = Optional.empty();
    if (amounts.ratio() > PerfContract.CEILING.value()) {
      breach = Optional.of(Reason.OVER_CEILING);
    } else if (amounts.ratio() < PerfContract.FLOOR.value()) {
      breach = Optional.of(Reason.UNDER_FLOOR);
    }
    return new AxisReading(
        axis, meter, Optional.of(amounts), breach, false, List.of(), Optional.empty(), false);
  }

  public static AxisReading skipped(GateAxis axis, Meter.Kind meter, Reason reason) {
    return new AxisReading(
        axis,
        meter,
        Optional.empty(),
        Optional.of(reason),
        false,
        List.of(),
        Optional.empty(),
        false);
  }

  public Status status() {
    if (reason.isEmpty() || is(Reason.ACCEPTED)) {
      return Status.PASSED;
    }
    return is(Reason.OVER_CEILING) || is(Reason.UNDER_FLOOR) ? Status.FAILED : Status.SKIPPED;
  }

  public boolean is(Reason candidate) {
    return reason.equals(Optional.of(candidate));
  }

  public Optional<Double> ratio() {
    return amounts.map(Amounts::ratio);
  }

  public Optional<HotSpot> hotSpot() {
    return hotSpots.stream().findFirst();
  }

  /** Judges it by a ceiling that may be lower than the contract's. */
  public AxisReading under(double ceiling) {
    return ratio().orElseThrow() > ceiling ? because(Reason.OVER_CEILING) : this;
  }

  public AxisReading at(List<HotSpot> spots) {
    return new AxisReading(axis, meter, amounts, reason, stopped, spots, smallerSize, unseenInputs);
  }

  public AxisReading stoppedAt(HotSpot place) {
    return new AxisReading(
        axis, meter, amounts, reason, true, List.of(place), smallerSize, unseenInputs);
  }

  public AxisReading onUnseenInputs() {
    return new AxisReading(axis, meter, amounts, reason, stopped, hotSpots, smallerSize, true);
  }

  /**
   * A count that missed some of the function's work can still fail it, but cannot pass or excuse
   * it.
   */
  public AxisReading incomplete(GateTerms terms) {
    return status() == Status.PASSED || terms.acceptanceOf(hotSpots).isPresent()
        ? because(Reason.WORK_INCOMPLETE)
        : this;
  }

  AxisReading belowBase(int size) {
    return new AxisReading(
        axis, meter, amounts, reason, stopped, hotSpots, Optional.of(size), unseenInputs);
  }

  /** Whether the function was too slow to be run to its end at the gate's own sizes. */
  boolean ranAway() {
    return stopped || smallerSize.isPresent();
  }

  /**
   * Work that does not grow while time does is done where it cannot be counted. If the clock was
   * too noisy to tell, that must not turn native code into a failure.
   */
  AxisReading inTheLightOf(List<AxisReading> all) {
    boolean timeMayGrow =
        all.stream()
            .filter(other -> other.axis == axis && other.meter == Meter.Kind.TIME)
            .anyMatch(time -> !time.is(Reason.UNDER_FLOOR) && !time.is(Reason.PHASE_TOO_SHORT));
    return meter == Meter.Kind.WORK && is(Reason.UNDER_FLOOR) && timeMayGrow
        ? because(Reason.WORK_NOT_VISIBLE)
        : this;
  }

  AxisReading because(Reason other) {
    return new AxisReading(
        axis, meter, amounts, Optional.of(other), stopped, hotSpots, smallerSize, unseenInputs);
  }
}
