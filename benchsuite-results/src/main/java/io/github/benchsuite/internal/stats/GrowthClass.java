package io.github.benchsuite.internal.stats;

/** How a cost may grow with a size. */
public enum GrowthClass {
  CONSTANT("1"),
  LOGARITHMIC("log n"),
  LINEAR("n"),
  LINEARITHMIC("n log n"),
  QUADRATIC("n²"),
  CUBIC("n³");

  private final String formula;

  GrowthClass(String formula) {
    this.formula = formula;
  }

  double at(double n) {
    // The added 1 keeps the logarithm above 0 at a size of 1, and is lost at any real size.
    return switch (this) {
      case CONSTANT -> 1;
      case LOGARITHMIC -> Math.log1p(n);
      case LINEAR -> n;
      case LINEARITHMIC -> n * Math.log1p(n);
      case QUADRATIC -> n * n;
      case CUBIC -> n * n * n;
    };
  }

  @Override
  public String toString() {
    return formula;
  }
}
