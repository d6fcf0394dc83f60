package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.declare.TaskDeclaration;
import io.github.benchsuite.internal.declare.Timeouts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A benchmark as its suite registered it: the code, and the options set on it so far. */
abstract sealed class Registration
    permits TimedRegistration, BencherRegistration, TaskRegistration {

  final String name;
  final Optional<Axis> axis;
  private final List<String> jvmArgs = new ArrayList<>();
  private Optional<Duration> timeout = Optional.empty();

  Registration(String name, Optional<ScaleAxis> axis) {
    this.name = Names.check("benchmark", name);
    this.axis = axis.isPresent() ? Optional.of(Axis.of(axis.get())) : Optional.empty();
  }

  abstract Declaration declaration();

  final Declaration declaration(Declaration.Mode mode, int threads, boolean exclusive) {
    return declaration(mode, threads, exclusive, Optional.empty());
  }

  final Declaration declaration(
      Declaration.Mode mode, int threads, boolean exclusive, Optional<TaskDeclaration> task) {
    return new Declaration(
        name,
        axis,
        mode,
        threads,
        exclusive,
        timeout,
        List.copyOf(jvmArgs),
        task,
        Optional.empty());
  }

  final void setTimeout(Duration limit) {
    timeout = Optional.of(Timeouts.check("The benchmark \"" + name + "\"", limit));
  }

  final void addJvmArgs(String... arguments) {
    for (String argument : arguments) {
      jvmArgs.add(requireNonNull(argument, "JVM argument"));
    }
  }

  final IllegalArgumentException refusal(String fault) {
    return new IllegalArgumentException("The benchmark \"" + name + "\" " + fault + ".");
  }
}
