package io.github.benchsuite.internal.gate;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that is known of a gate that has run.
 *
 * @param error what kept it from running to its end
 */
public record GateResult(
    Load base,
    GateTerms terms,
    List<AxisReading> readings,
    Optional<SelfCheck.Result> selfCheck,
    Optional<GateFailure> error) {

  /** Reads each meter, and then runs the self-check if the gate has a twin. */
  public static GateResult of(
      List<? extends Meter> meters, Load base, boolean hasTwin, Clock clock) {
    List<AxisReading> read = new ArrayList<>();
    Optional<SelfCheck.Result> selfCheck = Optional.empty();
    Optional<GateFailure> error = Optional.empty();
    try {
      for (Meter meter : meters) {
        if (read.stream().noneMatch(AxisReading::ranAway)) {
          read.addAll(Stalls.read(meter, Meter.Role.REAL, base));
        }
      }
      read.replaceAll(reading -> reading.inTheLightOf(read));
      if (hasTwin && read.stream().noneMatch(AxisReading::ranAway)) {
        selfCheck = Optional.of(new SelfCheck(meters, base, clock).run(read));
      }
    } catch (GateFailure failure) {
      error = Optional.of(failure);
    }
    return new GateResult(base, GateTerms.NONE, List.copyOf(read), selfCheck, error);
  }

  /** Returns the outcome of a gate that was not run, since only counted work could judge it. */
  public static GateResult uncounted(Load base) {
    List<AxisReading> skips =
        Stream.of(GateAxis.values())
            .map(
                axis -> AxisReading.skipped(axis, Meter.Kind.TIME, AxisReading.Reason.NEEDS_COUNTS))
            .toList();
    return new GateResult(base, GateTerms.NONE, skips, Optional.empty(), Optional.empty());
  }

  /** Applies a gate's own terms. Its work meter has already held it to its own ceiling. */
  public GateResult under(GateTerms own) {
    return new GateResult(
        base, own, readings.stream().map(each -> judged(each, own)).toList(), selfCheck, error);
  }

  /** Only counts name the code at fault, and only they are exact enough for a lower ceiling. */
  private AxisReading judged(AxisReading reading, GateTerms own) {
    Optional<AxisReading> work =
        readings.stream()
            .filter(other -> other.axis() == reading.axis() && other.meter() == Meter.Kind.WORK)
            .findFirst();
    // A pass that was stopped shows only where it happened to be.
    if (reading.is(AxisReading.Reason.OVER_CEILING) && !reading.stopped()) {
      AxisReading sorted = reading.at(own.unacceptedFirst(reading.hotSpots()));
      if (work.filter(counted -> counted.is(AxisReading.Reason.OVER_CEILING) && !counted.stopped())
          .flatMap(counted -> own.acceptanceOf(counted.hotSpots()))
          .isPresent()) {
        return sorted.because(AxisReading.Reason.ACCEPTED);
      }
      boolean mayBeAccepted = work.isEmpty() && !own.acceptances().isEmpty();
      return mayBeAccepted ? reading.because(AxisReading.Reason.NEEDS_COUNTS) : sorted;
    }
    boolean counted = work.filter(each -> each.status() != Status.SKIPPED).isPresent();
    return reading.status() == Status.PASSED && own.maxExponent().isPresent() && !counted
        ? reading.because(AxisReading.Reason.NEEDS_COUNTS)
        : reading;
  }

  public boolean needsCounts() {
    return readings.stream().anyMatch(reading -> reading.is(AxisReading.Reason.NEEDS_COUNTS));
  }

  /** Any failure fails the gate. To pass, each axis needs one meter that passed. */
  public Status status() {
    if (error.isPresent()
        || selfCheck.filter(check -> !check.passed()).isPresent()
        || readings.stream().anyMatch(reading -> reading.status() == Status.FAILED)) {
      return Status.FAILED;
    }
    return isJudgedOnBothAxes(readings) ? Status.PASSED : Status.SKIPPED;
  }

  /** Whether the gate is undecided for want of a meter that sees the work which was not counted. */
  public boolean needsTime() {
    return readings.stream().noneMatch(reading -> reading.meter() == Meter.Kind.TIME)
        && readings.stream().noneMatch(reading -> reading.status() == Status.FAILED)
        && readings.stream().anyMatch(reading -> reading.is(AxisReading.Reason.WORK_INCOMPLETE));
  }

  static boolean isJudgedOnBothAxes(List<AxisReading> readings) {
    return readings.stream()
            .filter(reading -> reading.status() != Status.SKIPPED)
            .map(AxisReading::axis)
            .distinct()
            .count()
        == GateAxis.values().length;
  }
}
