package io.github.benchsuite;

import java.util.Optional;

/**
 * A benchmark that measures itself and reports metrics of its own. It is called once for each
 * point, in a new JVM. It is found by its class name like a {@link Suite}, or added by one.
 */
public interface Bencher {
  /** The benchmark's name. */
  String id();

  /** Measures once. This is what a bencher without an axis runs. */
  BenchResult run() throws Exception;

  /** The axis to sweep, if any. */
  default Optional<ScaleAxis> scaleAxis() {
    return Optional.empty();
  }

  /** Measures once at the point of the axis that has this {@linkplain ScalePoint#value() value}. */
  default BenchResult runAt(double point) throws Exception {
    return run();
  }
}
