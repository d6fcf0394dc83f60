package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one module will measure.
 *
 * @param broken suites that could not register, each of which becomes a failed row
 */
public record Plan(
    List<PlannedPoint> points,
    List<Discovered.Broken> broken,
    Findings findings,
    List<String> warnings) {

  /** How many rows the run will have. */
  public int size() {
    return points.size() + broken.size();
  }

  /** Whether the filters ask for a row, which this tree may no longer have. */
  public boolean selects(RowName row) {
    Settings.Selection selection = findings.selection();
    return (selection.only().isEmpty() || isNamed(row, selection.only()))
        && !isNamed(row, selection.exclude());
  }

  /** Whether this run was told to leave a row alone: by a filter, or by points typed for once. */
  public boolean spares(RowName row) {
    return !selects(row)
        || typedScales()
            .anyMatch(scale -> !Matching.benchmarks(scale.name(), List.of(row)).isEmpty());
  }

  /** Whether there may be rows that this run {@linkplain #spares spares}. */
  public boolean isFiltered() {
    Settings.Selection selection = findings.selection();
    return !selection.only().isEmpty()
        || !selection.exclude().isEmpty()
        || typedScales().findAny().isPresent();
  }

  /** The threshold that the settings give a row, if they give it one of its own. */
  public Optional<Double> thresholdOf(RowName row) {
    return findings.selection().thresholds().stream()
        .filter(threshold -> isNamed(row, List.of(threshold.rows())))
        .max(Comparator.comparingInt(threshold -> threshold.rows().name().length()))
        .map(Settings.Threshold::percent);
  }

  private Stream<Settings.Mention> typedScales() {
    return findings.selection().scales().stream()
        .map(Settings.Scale::benchmark)
        .filter(scale -> scale.origin().source() == Origin.Source.COMMAND_LINE);
  }

  private static boolean isNamed(RowName row, List<Settings.Mention> globs) {
    return globs.stream().anyMatch(glob -> !Matching.rows(glob.name(), List.of(row)).isEmpty());
  }
}
