package io.github.benchsuite.internal.measure.driver;

/** Whether a fork's time had settled when it was sampled, and if not, why. */
public enum Settling {
  SETTLED,
  /** The JIT was far from done when the longest warm-up ended. */
  COMPILING,
  GETTING_SLOWER,
  GETTING_FASTER
}
