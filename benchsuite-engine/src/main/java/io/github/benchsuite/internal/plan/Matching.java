package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.discover.Glob;
import io.github.benchsuite.internal.message.Passwords;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a name or glob from the settings refers to. */
final class Matching {
  private Matching() {}

  /** The rows that a filter or a required result names. */
  static Set<RowName> rows(String glob, Collection<RowName> rows) {
    Set<RowName> found = select(glob, rows, RowName::names, row -> row.isRespelledBy(glob));
    // A row may be named with the password that its own name hides.
    return found.isEmpty()
        ? select(Passwords.hide(glob), rows, RowName::names, row -> false)
        : found;
  }

  /** The rows of the benchmarks that a scale is given for. */
  static Set<RowName> benchmarks(String glob, Collection<RowName> rows) {
    return select(glob, rows, RowName::scaleNames, row -> false);
  }

  /** Letter case counts, except that a whole name may differ in it when nothing matches exactly. */
  private static Set<RowName> select(
      String glob,
      Collection<RowName> rows,
      Function<RowName, List<String>> names,
      Predicate<RowName> alsoMatches) {
    Set<RowName> exact = new HashSet<>();
    Set<RowName> inAnotherCase = new HashSet<>();
    for (RowName row : rows) {
      List<String> spellings = names.apply(row);
      if (spellings.stream().anyMatch(name -> Glob.matches(glob, name)) || alsoMatches.test(row)) {
        exact.add(row);
      } else if (spellings.stream().anyMatch(glob::equalsIgnoreCase)) {
        inAnotherCase.add(row);
      }
    }
    return exact.isEmpty() ? inAnotherCase : exact;
  }
}
