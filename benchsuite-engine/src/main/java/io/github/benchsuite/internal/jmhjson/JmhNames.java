package io.github.benchsuite.internal.jmhjson;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.plan.JmhPoints;
import io.github.benchsuite.internal.plan.RowFilters;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.settings.Settings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names the results of the files that are imported together, as a run here would have. */
final class JmhNames {
  private static final Pattern CAPITALIZED = Pattern.compile("(?<![^.])\\p{Lu}");

  private final Settings.Selection selection;
  private final RowFilters filters;

  /** By benchmark, its modes in all files. A throughput can stand for an average time. */
  private final Map<String, Set<String>> kindsOfMode = new HashMap<>();

  /** The classes whose rows name their package. */
  private final Set<String> namesakes;

  JmhNames(List<JmhFile> files, Settings.Selection selection) {
    this.selection = selection;
    for (JmhFile file : files) {
      file.modes()
          .forEach(
              (benchmark, modes) ->
                  modes.forEach(
                      mode ->
                          kindsOfMode
                              .computeIfAbsent(benchmark, any -> new HashSet<>())
                              .add(mode.replace("thrpt", "avgt"))));
    }
    this.filters =
        new RowFilters(
            selection,
            kindsOfMode.keySet().stream()
                .map(benchmark -> nameOf(classOf(benchmark).qualified(), benchmark, List.of()))
                .toList());
    this.namesakes = namesakesIn(files);
  }

  /** Returns the name of a result's row, unless the filters leave it out. */
  Optional<RowName> ifSelected(JmhResult result, List<Row.Coordinate> points) {
    SuiteClass type = classOf(result.benchmark());
    return Optional.of(
            nameOf(
                namesakes.contains(type.className()) ? type.qualified() : type,
                result.benchmark(),
                points))
        .filter(name -> type.isIncludedAsJmhBy(selection.includes()) && filters.passes(name));
  }

  /**
   * A method that declares several modes has them all in one file. Between files, it may have
   * changed its mode.
   */
  List<Row.Coordinate> pointsOf(JmhResult result, JmhFile file) {
    boolean saysMode =
        Stream.of(file.modes(), kindsOfMode)
            .anyMatch(modes -> modes.getOrDefault(result.benchmark(), Set.of()).size() > 1);
    return JmhPoints.coordinates(
        requireNonNullElse(result.params(), Map.of()),
        Optional.of(result.mode()).filter(any -> saysMode));
  }

  /** The classes that would share the id of a selected row. Only classes of one name can. */
  private Set<String> namesakesIn(List<JmhFile> files) {
    Map<String, Set<SuiteClass>> byName =
        kindsOfMode.keySet().stream()
            .map(JmhNames::classOf)
            .filter(type -> type.isIncludedAsJmhBy(selection.includes()))
            .collect(groupingBy(SuiteClass::name, toSet()));
    Set<SuiteClass> suspects = shared(byName).flatMap(Set::stream).collect(toSet());
    if (suspects.isEmpty()) {
      return Set.of();
    }
    Map<String, Set<RowName>> byShortId = new HashMap<>();
    for (JmhFile file : files) {
      file.forEach(
          result -> {
            SuiteClass type = classOf(result.benchmark());
            if (suspects.contains(type)) {
              RowName name = nameOf(type.qualified(), result.benchmark(), pointsOf(result, file));
              byShortId
                  .computeIfAbsent(type.name() + ":" + name.name(), any -> new HashSet<>())
                  .add(name);
            }
          });
    }
    return shared(byShortId)
        .filter(rows -> rows.stream().anyMatch(filters::passes))
        .flatMap(rows -> rows.stream().map(RowName::suite))
        .collect(toSet());
  }

  private static <T> Stream<Set<T>> shared(Map<String, Set<T>> owners) {
    return owners.values().stream().filter(each -> each.size() > 1);
  }

  private static RowName nameOf(SuiteClass type, String benchmark, List<Row.Coordinate> points) {
    return RowName.of(type.name(), benchmark.substring(benchmark.lastIndexOf('.') + 1), points);
  }

  /**
   * JMH writes a dot before a nested class too, so a capital letter tells where the package ends.
   */
  private static SuiteClass classOf(String benchmark) {
    String dotted = benchmark.replaceFirst("\\.[^.]*$", "");
    Matcher outermost = CAPITALIZED.matcher(dotted);
    int start = outermost.find() ? outermost.start() : dotted.length();
    return new SuiteClass(dotted.substring(0, start) + dotted.substring(start).replace('.', '$'));
  }
}
