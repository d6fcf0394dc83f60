package io.github.benchsuite.internal.explore;

import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.gate.Shape;
import java.util.List;
import java.util.Optional;

/**
 * One fault, and the simplest shape that was found to show it.
 *
 * @param hotSpots at least one. Any that the gate accepts come last.
 */
record Finding(Shape shape, Breach breach, List<HotSpot> hotSpots) {
  HotSpot fault() {
    return hotSpots.get(0);
  }

  boolean isEndless() {
    return breach.ending() == Breach.Ending.STOPPED_AT_ONCE;
  }

  /** To accept that a method is slow on long input is not to accept that it never ends. */
  Optional<GateTerms.Acceptance> acceptanceBy(GateTerms terms) {
    return terms.acceptanceOf(hotSpots).filter(any -> !isEndless());
  }

  boolean blames(HotSpot spot) {
    return hotSpots.stream().anyMatch(own -> own.method().equals(spot.method()));
  }

  /** Whether another's fault is among this one's, so that fixing this would mend that. */
  boolean covers(Finding other) {
    return isEndless() == other.isEndless()
        && hotSpots.stream().anyMatch(other.fault()::isSameFault);
  }
}
