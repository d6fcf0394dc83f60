package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.ParticipantDeclaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.TaskSettings;
import io.github.benchsuite.internal.wire.Command;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One row to be: a benchmark at one point, or a task benchmark for one participant.
 *
 * @param pointsFrom the setting that gave the points, if they are not those of the code
 */
public record PlannedPoint(
    SuiteClass suite,
    Declaration declaration,
    Optional<Point> point,
    Optional<Origin> pointsFrom,
    Optional<Entrant> entrant) {
  /** A participant in a task benchmark. */
  public record Entrant(TaskPlan task, ParticipantDeclaration participant) {}

  /** For all but tasks. */
  public PlannedPoint(
      SuiteClass suite,
      Declaration declaration,
      Optional<Point> point,
      Optional<Origin> pointsFrom) {
    this(suite, declaration, point, pointsFrom, Optional.empty());
  }

  /** A benchmark at each of the points in its code, or for each of its participants. */
  public static List<PlannedPoint> allOf(
      SuiteClass suite, Declaration declared, TaskSettings settings) {
    if (declared.task().isPresent()) {
      TaskPlan task = new TaskPlan(declared.task().get(), settings);
      return task.declared().participants().stream()
          .map(
              each ->
                  new PlannedPoint(
                      suite,
                      declared,
                      Optional.empty(),
                      Optional.empty(),
                      Optional.of(new Entrant(task, each))))
          .toList();
    }
    return declared
        .axis()
        .map(axis -> axis.points().stream().map(Optional::of))
        .orElse(Stream.of(Optional.empty()))
        .map(point -> new PlannedPoint(suite, declared, point, Optional.empty()))
        .toList();
  }

  public RowName rowName() {
    if (entrant.isPresent()) {
      return RowName.ofTask(
          suite.simpleName(),
          entrant.get().task().slug(),
          declaration.name(),
          entrant.get().participant().name());
    }
    return new RowName(
        suite.simpleName(),
        declaration.name(),
        declaration.axis().map(Axis::infix).orElse(""),
        point.map(Point::label).orElse(""));
  }

  /** The same, in another suite that may declare it too. */
  public PlannedPoint in(SuiteClass other) {
    return new PlannedPoint(other, declaration, point, Optional.empty(), entrant);
  }

  /** The command that makes a fork ready for this point. */
  public Command.Prepare prepare() {
    return new Command.Prepare(suite.className(), declaration.name(), point);
  }

  /** Whether it is a participant in a task benchmark that runs over cycles. */
  public boolean isWorkload() {
    return entrant.flatMap(each -> each.task().workload()).isPresent();
  }

  /** Only a participant can be passed over by the providers. */
  boolean isPicked() {
    return entrant.map(each -> each.task().picks(each.participant().name())).orElse(true);
  }
}
