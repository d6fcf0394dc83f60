package io.github.benchsuite.internal.declare;

import io.github.benchsuite.ScalePoint;
import java.math.BigDecimal;
import java.math.MathContext;

/** A point of an axis. Its label identifies it: two points with one label would be one row. */
public record Point(double value, String label) implements ScalePoint {
  private static final double LARGEST = 1e18;
  private static final double SMALLEST = 1e-18;

  /** A double holds 15 decimal digits exactly. More would spell 0.1 + 0.2 with its error. */
  private static final MathContext FRACTION_DIGITS = new MathContext(15);

  /**
   * A numeric point, labelled in plain decimal. {@link Double#toString} is avoided because its
   * digits differ between JDKs, and a row must keep its name on all of them.
   */
  public static Point of(double value) {
    double size = Math.abs(value);
    if (!(value == 0 || (size >= SMALLEST && size <= LARGEST))) {
      throw new IllegalArgumentException(
          value + " cannot be a point. Use 0, or a size between 1e-18 and 1e18.");
    }
    BigDecimal exact = new BigDecimal(value);
    BigDecimal shown = value == Math.rint(value) ? exact : exact.round(FRACTION_DIGITS);
    return new Point(value, shown.stripTrailingZeros().toPlainString());
  }

  @Override
  public int asInt() {
    long whole = asLong();
    if (whole != (int) whole) {
      throw new ArithmeticException("The point " + label + " is too large for asInt().");
    }
    return (int) whole;
  }

  @Override
  public long asLong() {
    if (value != Math.rint(value)) {
      throw new ArithmeticException(
          "The point " + label + " is not a whole number. Read it with value().");
    }
    return (long) value;
  }

  @Override
  public String toString() {
    return label;
  }
}
