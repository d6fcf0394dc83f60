package io.github.benchsuite;

/**
 * A class of benchmarks. It is found among the test classes by its name ({@code *Bench}, {@code
 * *Benchmark}, {@code *Benchmarks} or {@code Bench*}) and needs a constructor without parameters.
 */
public interface Suite {
  /**
   * Declares the benchmarks. This runs again in every forked JVM, so it must declare the same ones
   * each time, and should leave expensive set-up to their fixtures.
   */
  void register(Benchmarks b) throws Exception;
}
