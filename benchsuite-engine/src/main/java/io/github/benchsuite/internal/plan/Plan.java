package io.github.benchsuite.internal.plan;

import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.discover.JmhNamesakes;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.workload.Client;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one module will measure.
 *
 * @param broken suites that could not register, each of which becomes a failed row
 * @param passedOver suites that could not register either, but that the filters seem not to mean
 * @param discovered all suites that were found, whether selected or not
 */
public record Plan(
    List<PlannedPoint> points,
    List<PlannedGate> gates,
    ShardAssignment shards,
    List<Discovered.Broken> broken,
    List<Discovered.Broken> passedOver,
    Discovered discovered,
    FilterMatches matches,
    RowFilters filters,
    List<String> warnings) {

  /** How many rows the run will have. */
  public int size() {
    return points.size() + broken.size();
  }

  /** Whether it has neither a row nor a gate, in any shard. */
  public boolean isEmpty() {
    return broken.isEmpty() && !shards.hadPoints() && !shards.hadGates();
  }

  /** The class of each suite, by the name that its rows have. */
  public Map<String, String> classNames() {
    return discovered
        .types()
        .collect(toMap(SuiteClass::name, SuiteClass::className, (first, other) -> first));
  }

  /** Whether this run was told to leave a row alone: by a filter, or by points typed for once. */
  public boolean spares(RowName row) {
    Settings.Selection selection = matches.selection();
    return !filters.passes(row)
        || !isDriven(row, selection)
        || shards.elsewhere().contains(row)
        || (row.slug().isPresent() && needsOtherSettings(row))
        || (selection.includesTyped()
            && discovered.types().noneMatch(type -> type.mayBe(row.suite())))
        || filters.rescales(row);
  }

  /** Whether a typed {@code includes} leaves out a stored row's JMH class, but not a namesake. */
  public boolean sparesClassOf(Row stored) {
    return matches.selection().includesTyped() && JmhNamesakes.lacksClassOf(stored, discovered);
  }

  /** Whether there may be rows that this run {@linkplain #spares spares}. */
  public boolean isFiltered() {
    return isNarrowed() || shards.shard().isPresent();
  }

  /** Whether the settings may leave rows out, even of all shards together. */
  private boolean isNarrowed() {
    Settings.Selection selection = matches.selection();
    return !selection.only().isEmpty()
        || !selection.exclude().isEmpty()
        || selection.includesTyped()
        || selection.tasks().narrows()
        || filters.rescales();
  }

  /** What kept the suite of an old row from saying whether it still has that row. */
  public Optional<String> whyUnknown(RowName row) {
    return passedOver.stream()
        .filter(suite -> suite.type().mayBe(row.suite()))
        .map(suite -> suite.failure().cause())
        .findFirst();
  }

  /** Where its results belong among those of other processes. */
  public Part partOf(ModuleLayout module) {
    Client client = matches.selection().tasks().partition().client();
    return new Part(
        module.artifactId(),
        client.count() > 1 ? client : null,
        shards.shard().orElse(null),
        shards.shard().isPresent() ? shards.digest() : null,
        isNarrowed() ? true : null,
        null);
  }

  /** Whether no driver is named, or else that of this row. */
  static boolean isDriven(RowName row, Settings.Selection selection) {
    return selection.tasks().workload().drives(row.slugs());
  }

  /** Whether this tree has the row, but only under another provider, shape or slug. */
  private boolean needsOtherSettings(RowName row) {
    return matches.rows().stream()
        .filter(listing -> listing.name().asDeclared().equals(row.asDeclared()))
        .anyMatch(
            listing ->
                !listing.name().equals(row)
                    || listing.choice() == FilterMatches.Choice.NOT_A_PROVIDER);
  }
}
