package io.github.benchsuite.internal.metering;

/**
 * What passes took.
 *
 * @param ownNanos from start to end, less the calling thread's waits for a core
 * @param busyNanos the CPU time of all Java threads meanwhile
 * @param setUpNanos to make the inputs
 */
record Cost(long ownNanos, long busyNanos, long setUpNanos) {
  static final Cost NONE = new Cost(0, 0, 0);
  static final Cost UNKNOWN = new Cost(Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);

  Cost plus(Cost other) {
    return new Cost(
        ownNanos + other.ownNanos, busyNanos + other.busyNanos, setUpNanos + other.setUpNanos);
  }

  Cost least(Cost other) {
    return new Cost(
        Math.min(ownNanos, other.ownNanos),
        Math.min(busyNanos, other.busyNanos),
        Math.min(setUpNanos, other.setUpNanos));
  }

  /** With no more computing than one thread could have done. */
  Cost serial() {
    return new Cost(ownNanos, Math.min(ownNanos, busyNanos), setUpNanos);
  }

  /**
   * Whether the waiting can be left out, and with it any wait of a helper thread for a core. Beside
   * linear computing, quadratic waiting reaches the ceiling only as two thirds of a scaled phase.
   */
  boolean isComputing() {
    return 3 * busyNanos >= ownNanos;
  }
}
