package io.github.benchsuite.internal.discover;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.results.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Names JMH classes with their packages where two would otherwise share an id. Classes of one name
 * whose benchmarks differ keep their short ids. So does a {@code Suite}, which can rename a
 * benchmark.
 */
public final class JmhNamesakes {
  private JmhNamesakes() {}

  static Discovered toldApart(Discovered found, Set<String> jmhClasses) {
    Map<String, Set<SuiteClass>> owners = new HashMap<>();
    BiConsumer<SuiteClass, String> claim =
        (type, benchmark) ->
            owners.computeIfAbsent(type.name() + ":" + benchmark, any -> new HashSet<>()).add(type);
    for (Discovered.Registered suite : found.suites()) {
      suite.declarations().forEach(each -> claim.accept(suite.type(), each.nameWithMode()));
    }
    found.broken().forEach(suite -> claim.accept(suite.type(), Row.BROKEN_SUITE));
    Set<SuiteClass> namesakes =
        owners.values().stream()
            .filter(types -> types.size() > 1)
            .flatMap(Set::stream)
            .filter(type -> jmhClasses.contains(type.className()))
            .collect(toSet());
    return found.renamed(type -> namesakes.contains(type) ? type.qualified() : type);
  }

  /** Returns a stored row under today's id, since its class may have gained or lost a namesake. */
  public static Row underTodaysId(Row stored, Discovered today) {
    Row.Jmh jmh = stored.jmh();
    return today.suites().stream()
        .filter(suite -> jmh != null && suite.type().mayBe(stored.suite()) && has(suite, jmh))
        .findFirst()
        .map(suite -> stored.inSuite(suite.type().name()))
        .orElse(stored);
  }

  /** Whether a stored row names a class that was not found, although a namesake may have been. */
  public static boolean lacksClassOf(Row stored, Discovered today) {
    Row.Jmh jmh = stored.jmh();
    return jmh != null
        && today
            .types()
            .noneMatch(
                type -> jmh.benchmark().startsWith(type.className().replace('$', '.') + "."));
  }

  /**
   * Gives rows the package that others of their benchmark have. A run that does not see a class's
   * namesake leaves the package out, and must neither double a row nor replace the other's.
   */
  public static List<Row> qualifiedAsIn(List<Row> others, List<Row> rows) {
    Map<String, String> suites = new HashMap<>();
    for (Row other : others) {
      if (other.jmh() != null && other.suite().contains(".")) {
        suites.put(other.jmh().benchmark(), other.suite());
      }
    }
    return rows.stream()
        .map(
            row ->
                row.jmh() == null
                    ? row
                    : row.inSuite(suites.getOrDefault(row.jmh().benchmark(), row.suite())))
        .toList();
  }

  private static boolean has(Discovered.Registered suite, Row.Jmh wanted) {
    return suite.declarations().stream()
        .flatMap(declared -> declared.jmh().stream())
        .anyMatch(jmh -> jmh.benchmark().equals(wanted.benchmark()));
  }
}
