package io.github.benchsuite.internal.explore;

import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.gate.Shape;
import java.util.List;

/**
 * One fault, and the simplest shape that was found to show it.
 *
 * @param hotSpots at least one. Any that the gate accepts come last.
 */
record Finding(Shape shape, Breach breach, List<HotSpot> hotSpots) {
  HotSpot fault() {
    return hotSpots.get(0);
  }

  boolean blames(HotSpot spot) {
    return hotSpots.stream().anyMatch(own -> own.method().equals(spot.method()));
  }

  /** Whether another's fault is among this one's, so that fixing this would mend that. */
  boolean covers(Finding other) {
    return hotSpots.stream().anyMatch(other.fault()::isSameFault);
  }
}
