package io.github.benchsuite.internal.discover;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.results.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Names JMH classes with their packages where two would otherwise share an id. Classes of one name
 * whose benchmarks differ keep their short ids. So does a {@code Suite}, which can rename a
 * benchmark.
 */
final class Namesakes {
  private Namesakes() {}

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
}
