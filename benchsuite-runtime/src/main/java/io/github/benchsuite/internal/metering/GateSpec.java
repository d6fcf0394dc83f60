package io.github.benchsuite.internal.metering;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.Operation;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.declare.Specs;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.Load;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a {@link ScalingGate} was told.
 *
 * @param examples none, unless the gate explores. Its generator and base are then unused.
 */
public record GateSpec<T extends @Nullable Object>(
    ScalingGate.Generator<? extends T> generator,
    List<String> examples,
    Operation<T> function,
    Load base,
    ScalingGate.Reset reset,
    Optional<Operation<T>> twin,
    ScalingGate.Equality equality,
    GateTerms terms,
    Optional<Duration> timeout) {
  private static final int MAX_EXAMPLES = 1_000;
  private static final int MAX_EXAMPLE_LENGTH = 10_000;

  public GateSpec {
    requireNonNull(generator, "generator");
    requireNonNull(function, "function");
    requireNonNull(reset, "reset");
    requireNonNull(equality, "equality");
  }

  public static <T extends @Nullable Object> GateSpec<T> of(
      ScalingGate.Generator<? extends T> generator, Operation<T> function) {
    return GateSpec.<T>of(generator, List.of(), function);
  }

  public static GateSpec<String> exploring(List<String> examples, Operation<String> function) {
    List<String> texts = List.copyOf(requireNonNull(examples, "examples"));
    if (texts.stream().allMatch(String::isEmpty) || texts.size() > MAX_EXAMPLES) {
      throw new IllegalArgumentException(
          "explore needs 1 to "
              + MAX_EXAMPLES
              + " examples that are not empty. A few lines of everyday input are enough.");
    }
    for (int i = 0; i < texts.size(); i++) {
      if (texts.get(i).length() > MAX_EXAMPLE_LENGTH) {
        throw new IllegalArgumentException(
            "Example "
                + (i + 1)
                + " has over "
                + MAX_EXAMPLE_LENGTH
                + " characters. Cut it down to a few lines that use each feature once.");
      }
    }
    return of((index, size) -> texts.get(index), texts, function);
  }

  private static <T extends @Nullable Object> GateSpec<T> of(
      ScalingGate.Generator<? extends T> generator, List<String> examples, Operation<T> function) {
    return new GateSpec<T>(
        generator,
        examples,
        function,
        new Load(20, 500),
        () -> {},
        Optional.empty(),
        DeepEquality::test,
        GateTerms.NONE,
        Optional.empty());
  }

  public static GateSpec<?> inside(ScalingGate<?> gate) {
    return (GateSpec<?>) Specs.inside(requireNonNull(gate, "gate"));
  }

  public GateDeclaration declaredAs(String name) {
    return new GateDeclaration(name, base, twin.isPresent(), examples.size(), terms, timeout);
  }

  boolean explores() {
    return !examples.isEmpty();
  }

  public GateSpec<T> withBase(Load load) {
    refuseIfExploring("baseCount or baseSize");
    return new GateSpec<T>(
        generator, examples, function, load.checked(), reset, twin, equality, terms, timeout);
  }

  public GateSpec<T> withReset(ScalingGate.Reset beforePass) {
    return new GateSpec<T>(
        generator, examples, function, base, beforePass, twin, equality, terms, timeout);
  }

  public GateSpec<T> withTwin(Operation<T> quadratic) {
    refuseIfExploring("self-check");
    Optional<Operation<T>> given = Optional.of(requireNonNull(quadratic, "twin"));
    return new GateSpec<T>(
        generator, examples, function, base, reset, given, equality, terms, timeout);
  }

  public GateSpec<T> withEquality(ScalingGate.Equality sameOutput) {
    refuseIfExploring("self-check");
    return new GateSpec<T>(
        generator, examples, function, base, reset, twin, sameOutput, terms, timeout);
  }

  public GateSpec<T> withTerms(GateTerms own) {
    return new GateSpec<T>(
        generator, examples, function, base, reset, twin, equality, own, timeout);
  }

  public GateSpec<T> withTimeout(Duration limit) {
    Optional<Duration> given = Optional.of(Timeouts.check("A gate", limit));
    return new GateSpec<T>(
        generator, examples, function, base, reset, twin, equality, terms, given);
  }

  private void refuseIfExploring(String option) {
    if (explores()) {
      throw new IllegalStateException(
          "An exploring gate chooses its own inputs and sizes, so it takes no "
              + option
              + ". Remove that, or use ScalingGate.of with a generator.");
    }
  }
}
