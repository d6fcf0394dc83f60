package io.github.benchsuite.internal.plan;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.settings.Partition;
import io.github.benchsuite.internal.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns what was discovered into the points to measure. */
public final class Planner {
  /** At normal effort, this many points take half a day. */
  public static final int MAX_POINTS = 10_000;

  private Planner() {}

  public static Plan plan(Discovered discovered, Settings.Selection selection) {
    TaskChecks.refuseFaults(discovered.suites(), selection.tasks());
    Map<RowName, PlannedPoint> all = allPoints(discovered, selection);
    Map<RowName, PlannedGate> allGates = allGates(discovered);
    Set<RowName> names = new LinkedHashSet<>(all.keySet());
    names.addAll(allGates.keySet());
    Set<RowName> wanted = selection.only().isEmpty() ? names : named(selection.only(), names);
    Set<RowName> excluded = named(selection.exclude(), names);

    List<PlannedPoint> points = new ArrayList<>();
    List<PlannedGate> gates = new ArrayList<>();
    List<FilterMatches.Listing> listings = new ArrayList<>();
    for (RowName name : names) {
      FilterMatches.Choice choice = FilterMatches.Choice.SELECTED;
      if (!wanted.contains(name) || !Plan.isDriven(name, selection)) {
        choice = FilterMatches.Choice.NOT_IN_ONLY;
      } else if (excluded.contains(name)) {
        choice = FilterMatches.Choice.EXCLUDED;
      } else if (all.containsKey(name) && !all.get(name).isPicked()) {
        choice = FilterMatches.Choice.NOT_A_PROVIDER;
      } else {
        Optional.ofNullable(all.get(name)).ifPresent(points::add);
        Optional.ofNullable(allGates.get(name)).ifPresent(gates::add);
      }
      listings.add(
          new FilterMatches.Listing(
              name, all.containsKey(name), allGates.containsKey(name), choice));
    }
    TaskChecks.refuseSharedSlugs(points);
    Partition partition = selection.tasks().partition();
    ShardAssignment shards = ShardAssignment.of(points, gates, partition);
    points.removeIf(point -> shards.elsewhere().contains(point.rowName()));
    gates.removeIf(gate -> shards.elsewhere().contains(gate.name()));
    if (points.size() > MAX_POINTS) {
      throw new UserError(
          "The plan has "
              + Quantities.count(points.size(), "point")
              + ", and the limit for one run is "
              + Quantities.number(MAX_POINTS)
              + ". Narrow it with only, exclude or scale.");
    }

    List<Discovered.Broken> broken = new ArrayList<>();
    List<Discovered.Broken> passedOver = new ArrayList<>();
    List<String> warnings = new ArrayList<>(discovered.warnings());
    warnings.addAll(TaskChecks.warnings(points));
    long whole = points.stream().filter(point -> !point.isWorkload()).count();
    if (partition.splits() && partition.shard().isEmpty() && whole > 0) {
      warnings.add(
          "Only workloads are split, so every client runs "
              + Quantities.count(whole, "other row")
              + " in full, which merge refuses. Pick one workload with driver, or deal the rest out with shard=true.");
    }
    for (Discovered.Broken suite : discovered.broken()) {
      if (isLeftOut(suite, selection, names)) {
        passedOver.add(suite);
        warnings.add(suite.type().name() + ", which is not selected, " + suite.failure().cause());
      } else {
        broken.add(suite);
      }
    }
    String whyEmpty =
        "A suite is a test class that implements Suite or Bencher, registers a benchmark, and is named like "
            + String.join(", ", selection.includes())
            + ". With JMH on the classpath, so is any class with a @Benchmark method.";
    return new Plan(
        points,
        gates,
        shards,
        broken,
        passedOver,
        discovered,
        new FilterMatches(
            selection,
            listings,
            TaskChecks.namesIn(discovered.suites()),
            broken.size(),
            whyEmpty,
            GoalScope.EVERYTHING,
            ""),
        new RowFilters(selection, names),
        warnings);
  }

  private static Map<RowName, PlannedPoint> allPoints(
      Discovered discovered, Settings.Selection selection) {
    Scales scales = new Scales(selection.scales(), discovered.suites());
    Map<RowName, PlannedPoint> points = new LinkedHashMap<>();
    Map<String, SuiteClass> benchmarkOwners = new HashMap<>();
    Map<String, SuiteClass> rowOwners = new HashMap<>();
    for (Discovered.Registered suite : discovered.suites()) {
      for (Declaration declared : suite.declarations()) {
        claim(benchmarkOwners, suite.type().name() + ":" + declared.nameWithMode(), suite.type());
        for (PlannedPoint point : scales.pointsOf(suite.type(), declared, selection.tasks())) {
          claim(rowOwners, point.rowName().asDeclared().id(), suite.type());
          points.put(point.rowName(), point);
        }
      }
    }
    return points;
  }

  private static Map<RowName, PlannedGate> allGates(Discovered discovered) {
    Map<RowName, PlannedGate> gates = new LinkedHashMap<>();
    Map<String, SuiteClass> owners = new HashMap<>();
    for (Discovered.Registered suite : discovered.suites()) {
      for (GateDeclaration declared : suite.gates()) {
        PlannedGate gate = new PlannedGate(suite.type(), declared);
        claim(owners, gate.name().id(), suite.type());
        gates.put(gate.name(), gate);
      }
    }
    return gates;
  }

  private static void claim(Map<String, SuiteClass> owners, String id, SuiteClass suite) {
    SuiteClass earlier = owners.put(id, suite);
    if (earlier != null) {
      String where =
          earlier.className() + (earlier.equals(suite) ? "" : " and " + suite.className());
      throw new UserError(
          "The id "
              + id
              + " is a duplicate: it is registered twice, in "
              + where
              + ". Rename one"
              + (earlier.equals(suite) ? "." : ", or leave a class out with includes."));
    }
  }

  private static Set<RowName> named(List<Settings.Mention> mentions, Set<RowName> rows) {
    return mentions.stream()
        .flatMap(mention -> Matching.rows(mention.name(), rows).stream())
        .collect(toSet());
  }

  /**
   * Nobody knows what a broken suite holds. So it is left out only if it is excluded, or if all
   * that {@code only} asks for was found elsewhere.
   */
  private static boolean isLeftOut(
      Discovered.Broken suite, Settings.Selection selection, Set<RowName> others) {
    Set<RowName> row = Set.of(RowName.of(suite.type().name(), Row.BROKEN_SUITE));
    if (!named(selection.exclude(), row).isEmpty()) {
      return true;
    }
    if (selection.tasks().workload().driver().isPresent()) {
      return others.stream().anyMatch(name -> Plan.isDriven(name, selection));
    }
    return !selection.only().isEmpty()
        && named(selection.only(), row).isEmpty()
        && selection.only().stream()
            .noneMatch(only -> Matching.rows(only.name(), others).isEmpty());
  }
}
