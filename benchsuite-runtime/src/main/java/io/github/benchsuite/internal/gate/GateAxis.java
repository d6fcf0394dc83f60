package io.github.benchsuite.internal.gate;

import java.util.Locale;

/** What a scaled phase has more of. */
public enum GateAxis {
  COUNT,
  SIZE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
