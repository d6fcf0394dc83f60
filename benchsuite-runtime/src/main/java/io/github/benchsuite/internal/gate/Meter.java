package io.github.benchsuite.internal.gate;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A way to measure one gate, in this JVM or in a fork. */
public interface Meter {
  /** What is measured. */
  enum Kind {
    WORK,
    TIME;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Which of a gate's two functions is measured. */
  enum Role {
    REAL,
    TWIN
  }

  /** Returns a reading for each axis. */
  List<AxisReading> read(Role role, Load base) throws GateFailure;

  /** The index of the first input for which the twin's output is not the real function's. */
  Optional<Integer> firstDifference(Load load) throws GateFailure;
}
