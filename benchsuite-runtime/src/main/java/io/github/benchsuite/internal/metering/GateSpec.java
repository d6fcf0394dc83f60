package io.github.benchsuite.internal.metering;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.Operation;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.internal.declare.Specs;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.gate.Load;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a {@link ScalingGate} was told. */
public record GateSpec<T extends @Nullable Object>(
    ScalingGate.Generator<? extends T> generator,
    Operation<T> function,
    Load base,
    ScalingGate.Reset reset,
    Optional<Operation<T>> twin,
    ScalingGate.Equality equality,
    Optional<Duration> timeout) {

  public GateSpec {
    requireNonNull(generator, "generator");
    requireNonNull(function, "function");
    requireNonNull(reset, "reset");
    requireNonNull(equality, "equality");
  }

  public static <T extends @Nullable Object> GateSpec<T> of(
      ScalingGate.Generator<? extends T> generator, Operation<T> function) {
    return new GateSpec<T>(
        generator,
        function,
        new Load(20, 500),
        () -> {},
        Optional.empty(),
        DeepEquality::test,
        Optional.empty());
  }

  public static GateSpec<?> inside(ScalingGate<?> gate) {
    return (GateSpec<?>) Specs.inside(requireNonNull(gate, "gate"));
  }

  public GateSpec<T> withBase(Load load) {
    return new GateSpec<T>(generator, function, load.checked(), reset, twin, equality, timeout);
  }

  public GateSpec<T> withReset(ScalingGate.Reset beforePass) {
    return new GateSpec<T>(generator, function, base, beforePass, twin, equality, timeout);
  }

  public GateSpec<T> withTwin(Operation<T> quadratic) {
    return new GateSpec<T>(
        generator,
        function,
        base,
        reset,
        Optional.of(requireNonNull(quadratic, "twin")),
        equality,
        timeout);
  }

  public GateSpec<T> withEquality(ScalingGate.Equality sameOutput) {
    return new GateSpec<T>(generator, function, base, reset, twin, sameOutput, timeout);
  }

  public GateSpec<T> withTimeout(Duration limit) {
    return new GateSpec<T>(
        generator,
        function,
        base,
        reset,
        twin,
        equality,
        Optional.of(Timeouts.check("A gate", limit)));
  }
}
