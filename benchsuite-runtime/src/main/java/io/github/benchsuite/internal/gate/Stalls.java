package io.github.benchsuite.internal.gate;

import io.github.benchsuite.PerfContract;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Tells a function that hangs from one that is far over the ceiling even before the base. */
public final class Stalls {
  /** A gate makes dozens of passes, most of them longer than the base's. */
  public static final Duration LONGEST_BASE_PASS = Duration.ofSeconds(15);

  private Stalls() {}

  /**
   * Reads a meter. If the base pass does not end, the readings are of a smaller base that fails.
   */
  static List<AxisReading> read(Meter meter, Meter.Role role, Load base) throws GateFailure {
    List<AxisReading> readings = meter.read(role, base);
    Optional<String> place = placeOfStall(readings);
    if (place.isEmpty()) {
      return readings;
    }
    return fromBelow(meter, role, base)
        .orElseThrow(
            () ->
                new GateFailure(
                    "was stopped in "
                        + place.get()
                        + ", after "
                        + LONGEST_BASE_PASS.toSeconds()
                        + " s in one pass at its base. If it does not hang, lower baseSize or baseCount."));
  }

  private static Optional<List<AxisReading>> fromBelow(Meter meter, Meter.Role role, Load base) {
    int step = (int) PerfContract.SCALE_STEP.value();
    Deque<Integer> sizes = new ArrayDeque<>();
    for (int size = base.size() / step; size >= step; size /= step) {
      sizes.push(size);
    }
    try {
      for (int size : sizes) {
        List<AxisReading> readings = meter.read(role, new Load(base.count(), size));
        if (placeOfStall(readings).isPresent()) {
          break;
        } else if (readings.stream()
            .anyMatch(reading -> reading.is(AxisReading.Reason.OVER_CEILING))) {
          return Optional.of(readings.stream().map(reading -> reading.belowBase(size)).toList());
        }
      }
    } catch (GateFailure tooSmall) {
      // The gate never promised to work at a size that we chose.
    }
    return Optional.empty();
  }

  private static Optional<String> placeOfStall(List<AxisReading> readings) {
    return readings.stream()
        .filter(reading -> reading.stopped() && reading.amounts().isEmpty())
        .findFirst()
        .flatMap(AxisReading::hotSpot)
        .map(HotSpot::text);
  }
}
