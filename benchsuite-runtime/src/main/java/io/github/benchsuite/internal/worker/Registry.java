package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.Bencher;
import io.github.benchsuite.BencherOptions;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Fixture;
import io.github.benchsuite.Operation;
import io.github.benchsuite.Participant;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.Task;
import io.github.benchsuite.TaskConfig;
import io.github.benchsuite.TaskOptions;
import io.github.benchsuite.TimedOptions;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.driving.TaskDraft;
import io.github.benchsuite.internal.metering.GateSpec;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Collects what one suite registers. */
final class Registry implements Benchmarks {
  /** Far above real use. It stops a registration loop that would never end. */
  private static final int MAX_POINTS = 100_000;

  private final List<Registration> registrations = new ArrayList<>();
  private final List<Map.Entry<String, GateSpec<?>>> gates = new ArrayList<>();
  private int points;

  Reply.Listed listing() {
    List<Declaration> declarations = new ArrayList<>();
    List<String> bencherClasses = new ArrayList<>();
    for (Registration registration : registrations) {
      declarations.add(registration.declaration());
      if (registration instanceof BencherRegistration bencher) {
        bencherClasses.add(bencher.className());
      }
    }
    List<GateDeclaration> declaredGates = new ArrayList<>();
    for (Map.Entry<String, GateSpec<?>> gate : gates) {
      declaredGates.add(gate.getValue().declaredAs(gate.getKey()));
    }
    return new Reply.Listed(declarations, bencherClasses, declaredGates);
  }

  Registration find(String name) {
    for (Registration registration : registrations) {
      if (registration.name.equals(name)) {
        return registration;
      }
    }
    throw notRegistered(name);
  }

  GateSpec<?> findGate(String name) {
    for (Map.Entry<String, GateSpec<?>> gate : gates) {
      if (gate.getKey().equals(name)) {
        return gate.getValue();
      }
    }
    throw notRegistered(name);
  }

  private static IllegalStateException notRegistered(String name) {
    return new IllegalStateException(
        "The suite did not register \"" + name + "\" this time. Use the same names in every JVM.");
  }

  @Override
  public TimedOptions measure(String name, Callable<? extends @Nullable Object> operation) {
    requireNonNull(operation, "operation");
    return measure(name, () -> operation, new CallableOperation());
  }

  @Override
  public <T extends @Nullable Object> TimedOptions measure(
      String name, Callable<? extends T> fixture, Operation<T> operation) {
    requireNonNull(fixture, "fixture");
    return keep(new TimedRegistration<T>(name, Optional.empty(), point -> fixture, operation));
  }

  @Override
  public <T extends @Nullable Object> TimedOptions sweep(
      String name, ScaleAxis axis, Fixture<? extends T> fixture, Operation<T> operation) {
    requireNonNull(axis, "axis");
    requireNonNull(fixture, "fixture");
    return keep(
        new TimedRegistration<T>(
            name, Optional.of(axis), point -> () -> fixture.build(point.orElseThrow()), operation));
  }

  @Override
  public BencherOptions add(Bencher bencher) {
    return keep(new BencherRegistration(bencher));
  }

  @Override
  public <P extends Participant> TaskOptions task(TaskConfig<P> config, Task<P> task) {
    return keep(new TaskRegistration<>(TaskDraft.of(config), task));
  }

  @Override
  public void gate(String name, ScalingGate<?> gate) {
    count(1);
    gates.add(Map.entry(Names.check("gate", name), GateSpec.inside(gate)));
  }

  private <R extends Registration> R keep(R registration) {
    count(registration.axis.isPresent() ? registration.axis.get().points().size() : 1);
    registrations.add(registration);
    return registration;
  }

  private void count(int more) {
    points += more;
    if (points > MAX_POINTS) {
      throw new IllegalStateException("A suite may declare at most " + MAX_POINTS + " points.");
    }
  }
}
