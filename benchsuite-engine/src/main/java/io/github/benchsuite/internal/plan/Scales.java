package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.Glob;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.TaskSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives each benchmark its points: those of the strongest scale that names it, else its own. */
final class Scales {
  /** The strongest first. */
  private final Map<RowName, List<Settings.Scale>> byBenchmark = new HashMap<>();

  Scales(List<Settings.Scale> scales, List<Discovered.Registered> suites) {
    List<RowName> benchmarks = new ArrayList<>();
    for (Discovered.Registered suite : suites) {
      suite.declarations().forEach(declared -> benchmarks.add(nameOf(suite.type(), declared)));
    }
    // Within one source, a name beats a glob, and a longer one, as with its suite, a shorter.
    Comparator<Settings.Mention> strongestFirst =
        Comparator.comparing((Settings.Mention mention) -> mention.origin().source())
            .thenComparing(mention -> !Glob.isLiteral(mention.name()))
            .thenComparing(mention -> -mention.name().length());
    for (Settings.Scale scale :
        scales.stream()
            .sorted(Comparator.comparing(Settings.Scale::benchmark, strongestFirst))
            .toList()) {
      for (RowName benchmark : Matching.benchmarks(scale.benchmark().name(), benchmarks)) {
        byBenchmark.computeIfAbsent(benchmark, any -> new ArrayList<>()).add(scale);
      }
    }
  }

  List<PlannedPoint> pointsOf(SuiteClass suite, Declaration declared, TaskSettings tasks) {
    RowName benchmark = nameOf(suite, declared);
    List<Settings.Scale> scales = byBenchmark.getOrDefault(benchmark, List.of());
    if (declared.jmh().isPresent()) {
      return JmhPoints.of(suite, declared, scales);
    }
    if (declared.axis().isEmpty() || scales.isEmpty()) {
      return PlannedPoint.allOf(suite, declared, tasks);
    }
    Settings.Scale scale = scales.get(0);
    Optional<Origin> origin = Optional.of(scale.benchmark().origin());
    return rescale(declared.axis().get(), scale, benchmark).points().stream()
        .map(point -> new PlannedPoint(suite, declared, Optional.of(point), origin))
        .toList();
  }

  private static Axis rescale(Axis axis, Settings.Scale scale, RowName benchmark) {
    Origin origin = scale.benchmark().origin();
    List<Point> points = new ArrayList<>();
    for (String typed : scale.points()) {
      try {
        points.add(axis.labelled() ? labelled(axis, typed) : Literals.point(typed));
      } catch (IllegalArgumentException e) {
        throw origin.error(
            benchmark.baseId() + " cannot have the point \"" + typed + "\". " + e.getMessage());
      }
    }
    try {
      return axis.withPoints(points);
    } catch (IllegalArgumentException e) {
      throw origin.error(benchmark.baseId() + " cannot have these points. " + e.getMessage());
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

  /** With its axes, at no point. */
  private static RowName nameOf(SuiteClass suite, Declaration declared) {
    Stream<String> axes =
        Stream.concat(
            declared.axis().map(Axis::name).stream(),
            declared.jmh().stream().flatMap(jmh -> jmh.parameters().keySet().stream()));
    return new RowName(
        suite.name(),
        declared.name(),
        axes.map(axis -> new RowName.Place(Axis.infix(axis, false), "")).toList(),
        declared.name());
  }
}
