package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.Bencher;
import io.github.benchsuite.BencherOptions;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Fixture;
import io.github.benchsuite.Operation;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.TimedOptions;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Collects what one suite registers. */
final class Registry implements Benchmarks {
  /** Far above real use. It stops a registration loop that would never end. */
  private static final int MAX_POINTS = 100_000;

  private final List<Registration> registrations = new ArrayList<>();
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
    return new Reply.Listed(declarations, bencherClasses);
  }

  Registration find(String name) {
    for (Registration registration : registrations) {
      if (registration.name.equals(name)) {
        return registration;
      }
    }
    throw new IllegalStateException(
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

  private <R extends Registration> R keep(R registration) {
    points += registration.axis.isPresent() ? registration.axis.get().points().size() : 1;
    if (points > MAX_POINTS) {
      throw new IllegalStateException("A suite may declare at most " + MAX_POINTS + " points.");
    }
    registrations.add(registration);
    return registration;
  }
}
