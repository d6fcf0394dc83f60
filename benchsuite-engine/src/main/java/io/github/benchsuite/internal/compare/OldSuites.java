package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.message.Passwords;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.settings.TaskSettings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The benchmarks that some old code declares, and the means to run them. */
record OldSuites(
    Drivers drivers, List<Discovered.Registered> suites, List<Discovered.Broken> broken) {
  /** The old benchmark with the id of one of today's, at the same point. */
  Optional<Side> sideOf(PlannedPoint today) {
    String suite = today.suite().name();
    Stream<PlannedPoint> declared =
        suites.stream()
            .filter(old -> old.type().name().equals(suite))
            // Today's own class goes first. One in another package may be where it was moved from.
            .sorted(Comparator.comparing(old -> !old.type().equals(today.suite())))
            .flatMap(
                old ->
                    old.declarations().stream()
                        .flatMap(each -> atPointOf(today, old.type(), each).stream()));
    // A suite that cannot register may hold it. Trying to run it gives the failure to report.
    Stream<PlannedPoint> unknown =
        broken.stream()
            .filter(old -> old.type().name().equals(suite))
            .map(old -> today.in(old.type()));
    return Stream.concat(declared, unknown).findFirst().map(point -> new Side(drivers, point));
  }

  /** Every benchmark, at the points in its code. */
  List<PlannedPoint> points() {
    return suites.stream()
        .flatMap(
            suite ->
                suite.declarations().stream()
                    .flatMap(
                        declared ->
                            PlannedPoint.allOf(suite.type(), declared, TaskSettings.NONE).stream()))
        .toList();
  }

  private static Optional<PlannedPoint> atPointOf(
      PlannedPoint today, SuiteClass suite, Declaration old) {
    if (!Passwords.hide(old.name()).equals(today.rowName().declaredAs())) {
      return Optional.empty();
    }
    return today.candidatesIn(suite, old).stream()
        .filter(point -> point.rowName().asDeclared().equals(today.rowName().asDeclared()))
        .findFirst();
  }
}
