package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.ParticipantDeclaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.TaskSettings;
import io.github.benchsuite.internal.wire.ForkCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row to be: a benchmark at one point, or a task benchmark for one participant.
 *
 * @param parameters in the place of a point, the values that a JMH benchmark gets
 * @param coordinates where its row lies, with passwords hidden
 * @param pointsFrom the setting that gave the points, if they are not those of the code
 */
public record PlannedPoint(
    SuiteClass suite,
    Declaration declaration,
    Optional<Point> point,
    Map<String, String> parameters,
    List<Row.Coordinate> coordinates,
    Optional<Origin> pointsFrom,
    Optional<TaskEntry> taskEntry) {

  /** A participant in a task benchmark. */
  public record TaskEntry(TaskPlan task, ParticipantDeclaration participant) {
    /** Returns the participant's name as its row has it. */
    public String shownName() {
      return task.shownName(participant.name());
    }
  }

  /** For a timed benchmark or a bencher. */
  public PlannedPoint(
      SuiteClass suite,
      Declaration declaration,
      Optional<Point> point,
      Optional<Origin> pointsFrom) {
    this(
        suite,
        declaration,
        point,
        Map.of(),
        coordinatesOf(declaration, point),
        pointsFrom,
        Optional.empty());
  }

  /** For a JMH benchmark. */
  public static PlannedPoint ofJmh(
      SuiteClass suite,
      Declaration declaration,
      Map<String, String> parameters,
      Optional<Origin> pointsFrom) {
    return JmhPoints.at(suite, declaration, parameters, Map.of(), pointsFrom);
  }

  /** A benchmark at each of the points in its code, or for each of its participants. */
  public static List<PlannedPoint> allOf(
      SuiteClass suite, Declaration declared, TaskSettings settings) {
    if (declared.jmh().isPresent()) {
      return JmhPoints.of(suite, declared, List.of());
    }
    if (declared.task().isPresent()) {
      TaskPlan task = new TaskPlan(declared.task().get(), settings);
      return task.declared().participants().stream()
          .map(
              each ->
                  new PlannedPoint(
                      suite,
                      declared,
                      Optional.empty(),
                      Map.of(),
                      List.of(),
                      Optional.empty(),
                      Optional.of(new TaskEntry(task, each))))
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
    if (taskEntry.isPresent()) {
      return RowName.ofTask(
          suite.name(),
          taskEntry.get().task().slug(),
          declaration.name(),
          taskEntry.get().shownName());
    }
    return RowName.of(suite.name(), declaration.name(), coordinates);
  }

  private static List<Row.Coordinate> coordinatesOf(
      Declaration declaration, Optional<Point> point) {
    if (point.isEmpty() || declaration.axis().isEmpty()) {
      return List.of();
    }
    Axis axis = declaration.axis().get();

    Double value = axis.labelled() ? null : point.get().value();
    return List.of(
        new Row.Coordinate(axis.name(), axis.unit(), value, point.get().label(), axis.logScale())
            .hiddenAmong(axis.points().stream().map(Point::label)));
  }

  /** Returns this point in another suite that may declare it too. */
  public PlannedPoint in(SuiteClass other) {
    return new PlannedPoint(
        other, declaration, point, parameters, coordinates, Optional.empty(), taskEntry);
  }

  /** Returns a launcher that also hides the secrets among this benchmark's values. */
  public Launcher hidingItsSecrets(Launcher launcher) {
    List<String> values = new ArrayList<>(List.of(declaration.name()));
    declaration
        .axis()
        .filter(Axis::labelled)
        .ifPresent(
            axis -> axis.points().forEach(each -> values.add(axis.name() + "=" + each.label())));
    parameters.forEach((name, value) -> values.add(name + "=" + value));
    return launcher.hiding(
        taskEntry.map(each -> each.task().flags()).orElse(Map.of()),
        values,
        taskEntry.map(each -> each.task().shownNames()).orElse(Map.of()));
  }

  /** The command that makes a fork ready for this point. */
  public ForkCommand prepare() {
    return declaration
        .jmh()
        .<ForkCommand>map(
            jmh -> new ForkCommand.PrepareJmh(suite.className(), jmh.entry(), parameters))
        .orElseGet(() -> new ForkCommand.Prepare(suite.className(), declaration.name(), point));
  }

  public Row.Kind kind() {
    return switch (declaration.mode()) {
      case STEADY, SINGLE_SHOT -> declaration.jmh().isPresent() ? Row.Kind.JMH : Row.Kind.TIMED;
      case BENCHER -> Row.Kind.BENCHER;
      case TASK -> Row.Kind.TASK;
    };
  }

  /** Whether it is warmed up and then timed in batches. */
  public boolean isSteady() {
    return declaration.mode() == Declaration.Mode.STEADY;
  }

  /** Whether another point measures the same thing, so that their numbers can be compared. */
  public boolean isMeasuredLike(PlannedPoint other) {
    return declaration.mode() == other.declaration.mode()
        && declaration.threads() == other.declaration.threads()
        && Row.Jmh.areAlike(jmhOrNull(), other.jmhOrNull(), declaration.threads())
        && (taskEntry.isEmpty() || taskSetup().isLike(other.taskSetup()));
  }

  private Row.@Nullable Jmh jmhOrNull() {
    return declaration.jmh().map(Row.Jmh::of).orElse(null);
  }

  private TaskResult.Setup taskSetup() {
    return taskEntry.orElseThrow().task().setup(UnaryOperator.identity());
  }

  /** Whether it is a participant in a task benchmark that runs over cycles. */
  public boolean isWorkload() {
    return taskEntry.flatMap(each -> each.task().workload()).isPresent();
  }

  /** Only a participant can be passed over by the providers. */
  boolean isPicked() {
    return taskEntry.map(each -> each.task().picks(each.participant().name())).orElse(true);
  }
}
