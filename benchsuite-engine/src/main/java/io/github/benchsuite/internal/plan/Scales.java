package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.Glob;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.TaskSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
    return PlannedPoint.allOf(
        suite, declared, tasks, byBenchmark.getOrDefault(nameOf(suite, declared), List.of()));
  }

  /** With its axes, at no point. */
  private static RowName nameOf(SuiteClass suite, Declaration declared) {
    return new RowName(
        suite.name(),
        declared.name(),
        declared.axisNames().map(axis -> new RowName.Place(Axis.infix(axis, false), "")).toList(),
        declared.name());
  }
}
