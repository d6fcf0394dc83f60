package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Run;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the rows of this tree are compared with. It is filled in once, before any measuring. */
final class OldSide {
  /** A row, with the run that measured it. */
  record Stored(Row row, Run run) {}

  final String title;
  final String label;
  final Optional<String> commit;

  /** By row id, in the order in which to try them. */
  final Map<String, List<OldCounterpart>> counterparts = new HashMap<>();

  /** By row id, for the rows that have no old counterpart. */
  final Map<String, Stored> stored = new HashMap<>();

  /** By row id, every row of the baseline, if the old side is one. */
  final Map<String, Stored> saved = new LinkedHashMap<>();

  /** The rows that this tree lacks, with their numbers if those were stored. */
  final Map<RowName, Optional<Row>> missing = new LinkedHashMap<>();

  /** Whether git shows that the module is newer than the commit. */
  boolean lacksModule;

  final Set<String> notes = new LinkedHashSet<>();
  final Set<String> warnings = new LinkedHashSet<>();

  OldSide(String title, String label, Optional<String> commit) {
    this.title = title;
    this.label = label;
    this.commit = commit;
  }

  /** The method to name for a row that has no counterpart. */
  Comparison.Method usualMethod() {
    return counterparts.isEmpty() && commit.isEmpty()
        ? Comparison.Method.STORED
        : Comparison.Method.PAIRED;
  }
}
