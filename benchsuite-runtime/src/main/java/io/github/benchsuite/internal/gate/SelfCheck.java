package io.github.benchsuite.internal.gate;

import io.github.benchsuite.PerfContract;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Proves that a gate's fixture is large enough for a quadratic to trip it. */
public final class SelfCheck {
  /** A twin that only just trips the gate would not do so in every run. */
  private static final double SAFE_RATIO = 10;

  /** The search for a fixture that would do grows it this many times, up to 256-fold. */
  private static final int SEARCH_STEPS = 4;

  private static final Duration SEARCH_TIME = Duration.ofSeconds(15);

  /**
   * How a self-check ended.
   *
   * @param message a sentence or two, which for a failure include the way out
   * @param twin its readings, up to the first meter that it tripped
   * @param suggestion a base at which the check was seen to pass
   */
  public record Result(
      boolean passed, String message, List<AxisReading> twin, Optional<Load> suggestion) {}

  private final List<? extends Meter> meters;
  private final Load base;
  private final Clock clock;

  SelfCheck(List<? extends Meter> meters, Load base, Clock clock) {
    this.meters = meters;
    this.base = base;
    this.clock = clock;
  }

  Result run(List<AxisReading> real) throws GateFailure {
    Optional<Integer> differing = meters.get(0).firstDifference(base);
    if (differing.isPresent()) {
      return hopeless(
          "The twin's output differs from the function's for input "
              + differing.get()
              + ", so it proves nothing. Make them agree, or compare them with outputsEqual. The"
              + " generator must make the same input each time it gets the same index and size.",
          List.of());
    }
    if (!GateResult.isJudgedOnBothAxes(real)) {
      return unmeasured("function", real, List.of());
    }
    List<AxisReading> twin = readTwin(base, PerfContract.CEILING.value());
    if (highest(twin).isEmpty()) {
      return unmeasured("twin", twin, twin);
    }
    AxisReading highest = highest(twin).get();
    String found = "For the twin, " + Explanation.growth(highest);
    return highest.is(AxisReading.Reason.OVER_CEILING)
        ? new Result(true, found + ", which trips the gate.", twin, Optional.empty())
        : tooSmall(
            found + ", which does not trip the gate.",
            "Check that the twin is quadratic on these inputs, and raise baseSize or baseCount.",
            twin);
  }

  private Result unmeasured(String who, List<AxisReading> readings, List<AxisReading> twin) {
    String fault = "The " + who + " yields no ratio ";
    return readings.stream().anyMatch(reading -> reading.is(AxisReading.Reason.WARMUP_UNSTABLE))
        ? hopeless(
            fault + "(warmup-unstable). " + Explanation.advice(AxisReading.Reason.WARMUP_UNSTABLE),
            twin)
        : tooSmall(
            fault + "(phase-too-short).",
            Explanation.advice(AxisReading.Reason.PHASE_TOO_SHORT),
            twin);
  }

  private static Result hopeless(String message, List<AxisReading> twin) {
    return new Result(false, message, twin, Optional.empty());
  }

  private Result tooSmall(String fault, String lastResort, List<AxisReading> twin) {
    Optional<Load> larger = search();
    String wayOut =
        larger
            .map(load -> " The fixture is too small. Use " + load + ", at which the check passes.")
            .orElse(" No larger fixture that was tried would do. " + lastResort);
    return new Result(false, fault + wayOut, twin, larger);
  }

  /** Only a base that was measured is suggested. Nobody knows which axis the twin is slow on. */
  private Optional<Load> search() {
    Instant end = clock.instant().plus(SEARCH_TIME);
    Load longer = base;
    Load more = base;
    try {
      for (int step = 0; step < SEARCH_STEPS; step++) {
        longer = longer.isWithinBounds() ? longer.scaled(GateAxis.SIZE) : longer;
        more = more.isWithinBounds() ? more.scaled(GateAxis.COUNT) : more;
        for (Load load : List.of(longer, more)) {
          if (load.isWithinBounds() && clock.instant().isBefore(end) && wouldDo(load)) {
            return Optional.of(load);
          }
        }
      }
    } catch (GateFailure tooLarge) {
      // The gate never promised to work at a size that we chose.
    }
    return Optional.empty();
  }

  private boolean wouldDo(Load load) throws GateFailure {
    if (!exceeds(readTwin(load, SAFE_RATIO), SAFE_RATIO)) {
      return false;
    }
    for (Meter meter : meters) {
      if (GateResult.isJudgedOnBothAxes(meter.read(Meter.Role.REAL, load))) {
        return true;
      }
    }
    return false;
  }

  /** One meter is enough to fail a gate, so the others need not be read. */
  private List<AxisReading> readTwin(Load load, double enough) throws GateFailure {
    List<AxisReading> readings = new ArrayList<>();
    for (int i = 0; i < meters.size() && !exceeds(readings, enough); i++) {
      readings.addAll(Stalls.read(meters.get(i), Meter.Role.TWIN, load));
    }
    return readings;
  }

  private static boolean exceeds(List<AxisReading> readings, double ratio) {
    return highest(readings).flatMap(AxisReading::ratio).orElse(0.0) > ratio;
  }

  private static Optional<AxisReading> highest(List<AxisReading> readings) {
    return readings.stream()
        .filter(reading -> reading.ratio().isPresent())
        .max(Comparator.comparing(reading -> reading.ratio().orElseThrow()));
  }
}
