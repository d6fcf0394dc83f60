package io.github.benchsuite.internal.gate;

import java.util.List;
import java.util.Optional;

/**
 * Counts the work of an exploring gate's function on single inputs. A call is stopped once it has
 * done as many units as its limit. A {@link GateFailure} means that the call hung or ended its JVM.
 */
public interface ShapeMeter {
  /**
   * What the examples showed.
   *
   * @param mostUnits the work of the dearest
   * @param classes those outside the JDK whose code ran
   */
  record Examples(List<String> texts, long mostUnits, List<String> classes) {}

  /**
   * The units of a shape at one size, at twice and at four times that. If a call was stopped, the
   * largest has the limit and the others 0.
   *
   * @param traits numbers that stand for the methods which it enters, and for how their calls grow
   */
  record Screening(long small, long medium, long large, List<Integer> traits) {}

  /**
   * One call. Its work counts even if it threw.
   *
   * @param thrown the class of what it rejected its input with
   * @param overflow the method that recursed, if an ordinary thread's stack was too small
   */
  record Call(long units, boolean stopped, Optional<String> thrown, Optional<String> overflow) {}

  /** A call that is to take a sample of its stack about once in {@code stride} units. */
  record Sampled(int n, long limit, long stride) {}

  Screening screen(Shape shape, int n, long limit) throws GateFailure;

  Call count(Shape shape, int n, long limit) throws GateFailure;

  /** Returns the code whose work grew most between two calls, if any grew faster than the input. */
  List<HotSpot> locate(Shape shape, Sampled base, Sampled scaled) throws GateFailure;
}
