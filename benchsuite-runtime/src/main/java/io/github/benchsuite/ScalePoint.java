package io.github.benchsuite;

/** One point of a {@link ScaleAxis}. Users do not implement this interface. */
public interface ScalePoint {
  /** The number. On a labelled axis it is the label's position in the code, counted from 0. */
  double value();

  /** The label, or the number as it is spelled in the row's name. */
  String label();

  /**
   * The value as an {@code int}.
   *
   * @throws ArithmeticException if it has a fraction or does not fit
   */
  int asInt();

  /**
   * The value as a {@code long}.
   *
   * @throws ArithmeticException if it has a fraction
   */
  long asLong();
}
