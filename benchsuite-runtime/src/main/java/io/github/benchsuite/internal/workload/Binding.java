package io.github.benchsuite.internal.workload;

import java.util.List;

/** Turns a cycle into a number. Each formula of the chain gets the result of the one before. */
public record Binding(String name, List<Formula> chain) {
  /** A binding has no value at some cycle. That is no failure of the code under test. */
  public static final class Undefined extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private Undefined(String message) {
      super(message);
    }
  }

  public long at(long cycle) {
    try {
      long value = cycle;
      for (Formula formula : chain) {
        value = formula.at(value);
      }
      return value;
    } catch (ArithmeticException e) {
      throw new Undefined(
          "The binding \""
              + name
              + "\" meets a "
              + e.getMessage()
              + " at cycle "
              + cycle
              + ". Change it, or the cycles.");
    }
  }
}
