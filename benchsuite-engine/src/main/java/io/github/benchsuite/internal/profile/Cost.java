package io.github.benchsuite.internal.profile;

/**
 * Nanoseconds or bytes, as estimated from samples.
 *
 * @param variance of that estimate
 */
record Cost(double amount, double variance) {
  static final Cost NONE = new Cost(0, 0);

  Cost plus(Cost other) {
    return new Cost(amount + other.amount, variance + other.variance);
  }

  Cost times(double factor) {
    return new Cost(amount * factor, variance * factor * factor);
  }
}
