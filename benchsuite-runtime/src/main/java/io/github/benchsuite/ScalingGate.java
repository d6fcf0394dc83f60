package io.github.benchsuite;

import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.metering.GateSpec;
import io.github.benchsuite.internal.metering.UnitTests;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a function has not gone quadratic, with no baseline. It gets four times the inputs,
 * and then inputs of four times the size, and each ratio must keep to the {@link PerfContract}.
 *
 * <p>Register a gate with {@link Benchmarks#gate}, or call {@link #assertScales} in a unit test. No
 * message holds the content of a generator's input. Instances are immutable.
 */
public final class ScalingGate<T extends @Nullable Object> {
  /** Makes the inputs, afresh for each pass. It is not measured. */
  @FunctionalInterface
  public interface Generator<T extends @Nullable Object> {
    /** Returns an input whose length is in proportion to {@code size}. Indexes start at 0. */
    T generate(int index, int size) throws Exception;
  }

  /** Clears what a function keeps between inputs. It is not measured. */
  @FunctionalInterface
  public interface Reset {
    /** Runs before each pass over the inputs. */
    void run() throws Exception;
  }

  /** Says whether a function and its twin gave the same output. */
  @FunctionalInterface
  public interface Equality {
    /** Compares their outputs for one input. */
    boolean test(@Nullable Object real, @Nullable Object twin) throws Exception;
  }

  private final GateSpec<T> spec;

  private ScalingGate(GateSpec<T> spec) {
    this.spec = spec;
  }

  /** A gate with a base of 20 inputs of size 500. The function returns what it computed. */
  public static <T extends @Nullable Object> ScalingGate<T> of(
      Generator<? extends T> generator, Operation<T> function) {
    return new ScalingGate<>(GateSpec.<T>of(generator, function));
  }

  /**
   * A gate that searches for text on which the function is slow. It repeats, nests and cuts pieces
   * of the examples, and of the literals in the code that they run. An input that the function
   * rejects by throwing counts like any other. Only the Maven goals and the jar run such a gate.
   *
   * @param examples a few lines of everyday input, on which the function must not throw. A finding
   *     may show parts of them.
   */
  public static ScalingGate<String> explore(List<String> examples, Operation<String> function) {
    return new ScalingGate<>(GateSpec.exploring(examples, function));
  }

  /**
   * Returns this gate with a lower ceiling for its counted work, which may then grow as the size to
   * this power. Code that is n log n has about 1.15.
   *
   * @param exponent from 1 to 1.5, which is the contract's own
   */
  public ScalingGate<T> maxExponent(double exponent) {
    return new ScalingGate<>(spec.withTerms(spec.terms().withMaxExponent(exponent)));
  }

  /**
   * Returns this gate with a known fault that does not fail it. The gate warns once it no longer
   * finds that method at fault.
   *
   * @param method as the gate's message names it, such as {@code Parser.findEnd}
   * @param why for the report
   */
  public ScalingGate<T> accept(String method, String why) {
    return new ScalingGate<>(
        spec.withTerms(spec.terms().with(new GateTerms.Acceptance(method, why))));
  }

  /** Returns this gate with so many inputs at its base, up to a million. */
  public ScalingGate<T> baseCount(int count) {
    return new ScalingGate<>(spec.withBase(new Load(count, spec.base().size())));
  }

  /** Returns this gate with inputs of this size at its base, up to 100 million. */
  public ScalingGate<T> baseSize(int size) {
    return new ScalingGate<>(spec.withBase(new Load(spec.base().count(), size)));
  }

  /** Returns this gate with a reset for any state that the function keeps between inputs. */
  public ScalingGate<T> beforePass(Reset reset) {
    return new ScalingGate<>(spec.withReset(reset));
  }

  /**
   * Returns this gate with a self-check: a quadratic twin of the function must give the same
   * outputs, and trip the gate at the same sizes.
   */
  public ScalingGate<T> firesOn(Operation<T> twin) {
    return new ScalingGate<>(spec.withTwin(twin));
  }

  /** Returns this gate with another way to compare the twin's outputs than by deep equality. */
  public ScalingGate<T> outputsEqual(Equality equality) {
    return new ScalingGate<>(spec.withEquality(equality));
  }

  /** Returns this gate with a limit other than five minutes. The {@code timeout} setting wins. */
  public ScalingGate<T> timeout(Duration limit) {
    return new ScalingGate<>(spec.withTimeout(limit));
  }

  /**
   * Times the function in this JVM, on a thread of its own, and runs the self-check if there is
   * one. If time cannot judge it, that is printed on standard error, and JUnit or TestNG skips the
   * test.
   *
   * @throws AssertionError if the gate fails
   */
  public ScalingReport assertScales() {
    return new ScalingReport(UnitTests.assertScales(spec));
  }

  /**
   * Runs the self-check of {@link #firesOn} in this JVM, by the clock.
   *
   * @throws AssertionError if the twin differs from the function, or would not trip this gate
   */
  public void assertFires(Operation<T> twin) {
    UnitTests.assertFires(spec.withTwin(twin));
  }
}
