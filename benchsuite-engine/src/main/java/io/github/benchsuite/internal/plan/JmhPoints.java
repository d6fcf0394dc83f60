package io.github.benchsuite.internal.plan;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.Glob;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Settings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * The rows of a JMH benchmark: one for each combination of its parameters. Whether a value is a
 * number is told from its text alone, so that a row has the same name when it is imported.
 */
public final class JmhPoints {
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})?");
  private static final int MAX_COMBINATIONS = 100_000;

  private JmhPoints() {}

  /** In the order of their names. A mode counts as one more parameter. */
  public static List<Row.Coordinate> coordinates(
      Map<String, String> parameters, Optional<String> mode) {
    Map<String, String> all = new TreeMap<>(parameters);
    mode.ifPresent(name -> all.put(all.containsKey("mode") ? "jmh-mode" : "mode", name));
    List<Row.Coordinate> coordinates = new ArrayList<>();
    all.forEach(
        (name, text) ->
            coordinates.add(
                new Row.Coordinate(
                    name,
                    "",
                    isNumber(text) ? Double.valueOf(text) : null,
                    inOneLine(text),
                    false)));
    return coordinates;
  }

  /**
   * Whether old code can be tried with these values: any number, but only a label that it knows.
   */
  static boolean takes(JmhDeclaration old, Map<String, String> values) {
    return old.parameters().keySet().equals(values.keySet())
        && values.entrySet().stream()
            .allMatch(
                value -> {
                  List<String> declared = requireNonNull(old.parameters().get(value.getKey()));
                  return declared.isEmpty()
                      || declared.contains(value.getValue())
                      || (isNumber(value.getValue()) && isNumeric(declared));
                });
  }

  /** Returns the row that old code has with the values of one of today's. */
  static JmhPoint at(SuiteClass suite, Declaration old, JmhPoint today) {
    Map<String, String> labels = new HashMap<>();
    today.coordinates().forEach(point -> labels.put(point.axis(), point.label()));
    labels.keySet().retainAll(today.parameters().keySet());
    return new JmhPoint(
        suite, old, today.parameters(), coordinates(labels, modeOf(old)), Optional.empty());
  }

  /** Takes the scales that name the benchmark, the strongest first. */
  static List<PlannedPoint> of(
      SuiteClass suite, Declaration declared, List<Settings.Scale> scales) {
    String id = suite.name() + ":" + declared.name();
    Map<String, List<String>> own = declared.jmh().orElseThrow().parameters();
    Map<String, List<String>> values = new TreeMap<>();
    for (Settings.Scale scale : scales) {
      for (String parameter : parametersOf(scale.benchmark(), own, id)) {
        values.computeIfAbsent(
            parameter, any -> valuesOf(scale, requireNonNull(own.get(parameter)), id));
      }
    }
    Optional<Origin> origin = scales.stream().findFirst().map(scale -> scale.benchmark().origin());
    own.forEach(values::putIfAbsent);
    // Its row fails when it is measured, so that it keeps no other from running.
    values.values().removeIf(List::isEmpty);
    return combinations(values, id).stream()
        .map(each -> at(suite, declared, each, values, origin))
        .toList();
  }

  /**
   * Returns the row for one combination.
   *
   * @param planned all values of this run, to number those that differ only in a password
   */
  public static PlannedPoint at(
      SuiteClass suite,
      Declaration declared,
      Map<String, String> parameters,
      Map<String, List<String>> planned,
      Optional<Origin> origin) {
    JmhDeclaration jmh = declared.jmh().orElseThrow();
    List<Row.Coordinate> shown = new ArrayList<>();
    for (Row.Coordinate point : coordinates(parameters, modeOf(declared))) {
      shown.add(
          point.hiddenAmong(
              Stream.of(jmh.parameters(), planned)
                  .flatMap(values -> values.getOrDefault(point.axis(), List.of()).stream())
                  .map(JmhPoints::inOneLine)));
    }
    return new JmhPoint(suite, declared, parameters, shown, origin);
  }

  private static Optional<String> modeOf(Declaration declared) {
    return declared.jmh().filter(JmhDeclaration::hasOtherModes).map(JmhDeclaration::mode);
  }

  private static List<String> parametersOf(
      Settings.Mention scale, Map<String, List<String>> own, String id) {
    String[] halves = scale.name().split("@", 2);
    List<String> names = List.copyOf(own.keySet());
    if (halves.length == 2) {
      names =
          names.stream()
              .filter(name -> Glob.matches(halves[1], name) || halves[1].equalsIgnoreCase(name))
              .toList();
    } else if (names.size() > 1) {
      List<String> numeric =
          names.stream().filter(name -> isNumeric(requireNonNull(own.get(name)))).toList();
      if (numeric.size() != 1) {
        throw scale
            .origin()
            .error(
                id
                    + " has the parameters "
                    + String.join(", ", names)
                    + ". Name one, as in "
                    + scale.name()
                    + "@"
                    + (numeric.isEmpty() ? names : numeric).get(0)
                    + ".");
      }
      names = numeric;
    }
    return names;
  }

  private static List<String> valuesOf(Settings.Scale scale, List<String> declared, String id) {
    Origin origin = scale.benchmark().origin();
    if (scale.points().isEmpty()) {
      throw origin.error(id + " needs at least one point.");
    }
    Set<String> values = new LinkedHashSet<>();
    for (String typed : scale.points()) {
      try {
        values.add(valueOf(typed, declared));
      } catch (IllegalArgumentException e) {
        throw origin.error(id + " cannot have the point \"" + typed + "\". " + e.getMessage());
      }
    }
    return List.copyOf(values);
  }

  /** A value that the code has keeps the code's spelling, and so its row's name. */
  private static String valueOf(String typed, List<String> declared) {
    Optional<String> known =
        declared.stream()
            .filter(typed::equalsIgnoreCase)
            .min(Comparator.comparing(each -> !each.equals(typed)));
    if (known.isPresent()) {
      return known.get();
    }
    if (declared.isEmpty() && !typed.matches("(?i)[\\d_.]+[kmbgt]|\\d+_[\\d_]+")) {
      return typed;
    }
    if (!declared.isEmpty() && !isNumeric(declared)) {
      throw new IllegalArgumentException(Suggestions.offer(typed, declared));
    }
    BigDecimal number = Literals.number(typed);
    return declared.stream()
        .filter(each -> isNumber(each) && new BigDecimal(each).compareTo(number) == 0)
        .findFirst()
        .orElse(number.stripTrailingZeros().toPlainString());
  }

  private static List<Map<String, String>> combinations(
      Map<String, List<String>> values, String id) {
    List<Map<String, String>> all = List.of(Map.of());
    for (Map.Entry<String, List<String>> parameter : values.entrySet()) {
      if ((long) all.size() * parameter.getValue().size() > MAX_COMBINATIONS) {
        throw new UserError(
            id
                + " has over "
                + Quantities.number(MAX_COMBINATIONS)
                + " combinations of parameters. Narrow some with scale, or leave its class out with includes.");
      }
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> start : all) {
        for (String value : parameter.getValue()) {
          Map<String, String> one = new TreeMap<>(start);
          one.put(parameter.getKey(), value);
          longer.add(one);
        }
      }
      all = longer;
    }
    return all;
  }

  private static boolean isNumeric(List<String> declared) {
    return declared.stream().anyMatch(JmhPoints::isNumber);
  }

  private static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  private static String inOneLine(String text) {
    return text.chars().anyMatch(Character::isISOControl)
        ? StringEscapeUtils.escapeJava(text)
        : text;
  }
}
