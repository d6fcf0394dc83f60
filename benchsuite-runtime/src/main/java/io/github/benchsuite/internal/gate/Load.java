package io.github.benchsuite.internal.gate;

import io.github.benchsuite.PerfContract;

/** The inputs of one pass: how many, and of what size. */
public record Load(int count, int size) {
  private static final int MAX_COUNT = 1_000_000;
  private static final int MAX_SIZE = 100_000_000;

  /** Returns this load, unless it is out of bounds for a gate's base. */
  public Load checked() {
    if (count < 1 || count > MAX_COUNT) {
      throw new IllegalArgumentException("baseCount is " + count + ". Use 1 to " + MAX_COUNT + ".");
    }
    if (size < 1 || size > MAX_SIZE) {
      throw new IllegalArgumentException("baseSize is " + size + ". Use 1 to " + MAX_SIZE + ".");
    }
    return this;
  }

  /** The load of the phase that is scaled on this axis. */
  public Load scaled(GateAxis axis) {
    int step = (int) PerfContract.SCALE_STEP.value();
    return axis == GateAxis.COUNT ? new Load(step * count, size) : new Load(count, step * size);
  }

  boolean isWithinBounds() {
    return count <= MAX_COUNT && size <= MAX_SIZE;
  }

  /** As it is written in a gate's code. */
  @Override
  public String toString() {
    return "baseCount(" + count + ").baseSize(" + size + ")";
  }
}
