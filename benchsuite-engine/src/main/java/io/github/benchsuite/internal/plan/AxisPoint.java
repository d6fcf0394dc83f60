package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.results.Procedure;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.TaskSettings;
import io.github.benchsuite.internal.wire.ForkCommand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A timed benchmark or a bencher, at one point of its axis if it has one.
 *
 * @param pointsFrom the setting that gave the points, if they are not those of the code
 */
public record AxisPoint(
    SuiteClass suite, Declaration declaration, Optional<Point> point, Optional<Origin> pointsFrom)
    implements PlannedPoint {

  /** Returns a benchmark that has no axis. */
  public static AxisPoint of(SuiteClass suite, Declaration declared) {
    return new AxisPoint(suite, declared, Optional.empty(), Optional.empty());
  }

  /** Returns a benchmark at the points of the first scale, or else at those in its code. */
  static List<PlannedPoint> allOf(
      SuiteClass suite, Declaration declared, List<Settings.Scale> scales) {
    if (declared.axis().isEmpty()) {
      return List.of(of(suite, declared));
    }
    Axis own = declared.axis().get();
    Optional<Settings.Scale> scale = scales.stream().findFirst();
    Optional<Origin> origin = scale.map(given -> given.benchmark().origin());
    return scale
        .map(given -> rescale(own, given, suite.name() + ":" + declared.name()))
        .orElse(own)
        .points()
        .stream()
        .<PlannedPoint>map(point -> new AxisPoint(suite, declared, Optional.of(point), origin))
        .toList();
  }

  @Override
  public List<Row.Coordinate> coordinates() {
    if (point.isEmpty()) {
      return List.of();
    }
    Axis axis = declaration.axis().orElseThrow();
    Double value = axis.labelled() ? null : point.get().value();
    return List.of(
        new Row.Coordinate(axis.name(), axis.unit(), value, point.get().label(), axis.logScale())
            .hiddenAmong(axis.points().stream().map(Point::label)));
  }

  @Override
  public Procedure procedure() {
    boolean timed = declaration.mode() != Declaration.Mode.BENCHER;
    return Procedure.of(timed ? Row.Kind.TIMED : Row.Kind.BENCHER, declaration, null);
  }

  @Override
  public Map<String, String> describe(Secrets secrets) {
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("kind", isSteady() ? "timed" : procedure().singleShot() ? "single shot" : "bencher");
    point.ifPresent(
        any -> cells.put("point from", pointsFrom.map(Origin::inWords).orElse("the code")));
    return cells;
  }

  @Override
  public PlannedPoint in(SuiteClass other) {
    return new AxisPoint(other, declaration, point, Optional.empty());
  }

  /** Any number can be tried on old code, but only a label that it knows. */
  @Override
  public List<PlannedPoint> candidatesIn(SuiteClass oldSuite, Declaration old) {
    return point.isPresent() && old.axis().filter(axis -> !axis.labelled()).isPresent()
        ? List.of(new AxisPoint(oldSuite, old, point, Optional.empty()))
        : PlannedPoint.allOf(oldSuite, old, TaskSettings.NONE);
  }

  @Override
  public Launcher hidingItsSecrets(Launcher launcher) {
    Stream<String> labels =
        declaration.axis().filter(Axis::labelled).stream()
            .flatMap(axis -> axis.points().stream().map(each -> axis.name() + "=" + each.label()));
    return launcher.hiding(
        Map.of(), Stream.concat(Stream.of(declaration.name()), labels).toList(), Map.of());
  }

  @Override
  public ForkCommand prepare() {
    return new ForkCommand.Prepare(suite.className(), declaration.name(), point);
  }

  private static Axis rescale(Axis axis, Settings.Scale scale, String id) {
    Origin origin = scale.benchmark().origin();
    List<Point> points = new ArrayList<>();
    for (String typed : scale.points()) {
      try {
        points.add(axis.labelled() ? labelled(axis, typed) : Literals.point(typed));
      } catch (IllegalArgumentException e) {
        throw origin.error(id + " cannot have the point \"" + typed + "\". " + e.getMessage());
      }
    }
    try {
      return axis.withPoints(points);
    } catch (IllegalArgumentException e) {
      throw origin.error(id + " cannot have these points. " + e.getMessage());
    }
  }

  /** Only declared labels: code that has never heard of a label would measure something else. */
  private static Point labelled(Axis axis, String typed) {
    List<String> labels = axis.points().stream().map(Point::label).toList();
    return axis.points().stream()
        .filter(point -> point.label().equalsIgnoreCase(typed))
        .min(Comparator.comparing(point -> !point.label().equals(typed)))
        .orElseThrow(() -> new IllegalArgumentException(Suggestions.offer(typed, labels)));
  }
}
