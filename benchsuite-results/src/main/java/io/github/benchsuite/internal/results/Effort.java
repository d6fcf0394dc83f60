package io.github.benchsuite.internal.results;

import java.util.Locale;

/** How much time a run spends on each point. */
public enum Effort {
  /** One call, to see that it works. */
  SMOKE,
  QUICK,
  NORMAL,
  THOROUGH;

  /** The name that users type and files hold. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
