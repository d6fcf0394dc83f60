package io.github.benchsuite.internal.plan;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.files.Glob;
import io.github.benchsuite.internal.message.Passwords;
import io.github.benchsuite.internal.results.RowName;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a name or glob from the settings refers to. Letter case counts, except that a whole name may
 * differ in it when no row matches exactly.
 */
final class Matching {
  private Matching() {}

  /** The rows that a filter or a required result names. */
  static Set<RowName> rows(String glob, Collection<RowName> rows) {
    return rows.stream().filter(namesRow(glob, rows)).collect(toSet());
  }

  /** The rows of the benchmarks that a scale is given for. */
  static Set<RowName> benchmarks(String glob, Collection<RowName> rows) {
    return rows.stream().filter(namesBenchmark(glob, rows)).collect(toSet());
  }

  /** Returns a test of whether a filter names a row, given the rows that there are. */
  static Predicate<RowName> namesRow(String glob, Collection<RowName> among) {
    Predicate<RowName> asTyped =
        matcher(glob, among, RowName::names, row -> row.isRespelledBy(glob));
    // A row may be named with the password that its own name hides.
    return Passwords.areIn(glob) && among.stream().noneMatch(asTyped)
        ? matcher(Passwords.hide(glob), among, RowName::names, row -> false)
        : asTyped;
  }

  /** Returns a test of whether a scale is given for a row's benchmark. */
  static Predicate<RowName> namesBenchmark(String glob, Collection<RowName> among) {
    return matcher(glob, among, RowName::scaleNames, row -> false);
  }

  private static Predicate<RowName> matcher(
      String glob,
      Collection<RowName> among,
      Function<RowName, List<String>> names,
      Predicate<RowName> alsoMatches) {
    Predicate<RowName> exact =
        alsoMatches.or(row -> names.apply(row).stream().anyMatch(name -> Glob.matches(glob, name)));
    return among.stream().anyMatch(exact)
        ? exact
        : exact.or(row -> names.apply(row).stream().anyMatch(glob::equalsIgnoreCase));
  }
}
