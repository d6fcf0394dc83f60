package io.github.benchsuite;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.TaskDeclaration;
import java.time.Duration;
import java.util.Optional;

/**
 * A variant of a task benchmark, which the {@code shape} setting picks. Instances are immutable.
 */
public final class TaskShape {
  final TaskDeclaration.Shape spec;

  private TaskShape(TaskDeclaration.Shape spec) {
    this.spec = spec;
  }

  /** A variant whose rows have this slug. */
  public static TaskShape of(String slug) {
    return new TaskShape(
        new TaskDeclaration.Shape(
            requireNonNull(slug, "slug"), Optional.empty(), Optional.empty()));
  }

  /** Returns this shape with its own name in reports. */
  public TaskShape name(String name) {
    return new TaskShape(new TaskDeclaration.Shape(spec.slug(), Optional.of(name), spec.stagger()));
  }

  /** Returns this shape with its own stagger. The {@code staggerDelayMs} setting wins. */
  public TaskShape staggerDelay(Duration delay) {
    return new TaskShape(new TaskDeclaration.Shape(spec.slug(), spec.name(), Optional.of(delay)));
  }
}
