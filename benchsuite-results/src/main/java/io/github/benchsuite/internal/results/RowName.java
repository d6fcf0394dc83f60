package io.github.benchsuite.internal.results;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Passwords;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The parts that a row is named from.
 *
 * @param places its point on each axis, or its participant
 * @param declaredAs the base name in the code, which a shape or {@code reportSlug} may have
 *     replaced
 */
public record RowName(String suite, String baseName, List<Place> places, String declaredAs) {
  private static final String TASK_INFIX = "/";

  /**
   * One suffix of the name.
   *
   * @param infix what leads to the label, such as {@code @n} or {@code @map=}
   */
  public record Place(String infix, String label) {
    /** The name of its axis. */
    public String axis() {
      return infix.replaceAll("^@|=$", "");
    }

    @Override
    public String toString() {
      return infix + label;
    }
  }

  /** Returns the name of a row without points. */
  public static RowName of(String suite, String name) {
    return of(suite, name, List.of());
  }

  public static RowName of(String suite, String name, List<Row.Coordinate> points) {
    String baseName = Passwords.hide(name);
    return new RowName(suite, baseName, List.of(), baseName).at(points);
  }

  public static RowName ofTask(String suite, String slug, String declaredSlug, String participant) {
    return new RowName(suite, slug, List.of(new Place(TASK_INFIX, participant)), declaredSlug);
  }

  /** Returns this name with points after its places. */
  public RowName at(List<Row.Coordinate> points) {
    Stream<Place> more = points.stream().map(point -> new Place(point.infix(), point.label()));
    return new RowName(suite, baseName, Stream.concat(places.stream(), more).toList(), declaredAs);
  }

  /** The name of a row that was read from a file. */
  public static RowName of(Row row) {
    return row.task() == null
        ? of(row.suite(), row.baseName(), row.points())
        : ofTask(row.suite(), row.baseName(), row.task().declaredSlug(), row.task().participant())
            .at(row.points());
  }

  /** Returns the names of some rows by their ids. */
  public static Map<String, RowName> byId(List<Row> rows) {
    return rows.stream().collect(toMap(Row::benchmarkId, RowName::of, (first, next) -> first));
  }

  /** Whether a part of a row's name is its mode, and so no parameter. */
  public static boolean isMode(String place) {
    return place.matches("@(jmh-)?mode=(thrpt|avgt|sample|ss)");
  }

  /** The name with its points. */
  public String name() {
    return places.stream().map(Place::toString).collect(joining("", baseName, ""));
  }

  /** What identifies the row in a module. */
  public String id() {
    return suite + ":" + name();
  }

  /** Returns a glob for an id, without the characters that a setting or a trailer would read. */
  public static String globFor(String id) {
    return id.replaceAll("[*,$]|%$|\\h$|\\h(?=(?i)up\\h*to\\b)", "?");
  }

  /** What identifies the benchmark, at whichever point. */
  public String baseId() {
    return suite + ":" + baseName;
  }

  /** What identifies the benchmark by the name in its code. */
  public String declaredId() {
    return suite + ":" + declaredAs;
  }

  /** The name that it has when no setting renames it. */
  public RowName asDeclared() {
    return new RowName(suite, declaredAs, places, declaredAs);
  }

  /** What names the row's records, and its benchmark on a server, if it has such a name. */
  public Optional<String> slug() {
    return isTask() ? Optional.of(baseName) : Optional.empty();
  }

  /** Its {@link #slug}, and the one in the code. */
  public List<String> slugs() {
    return isTask() ? List.of(declaredAs, baseName) : List.of();
  }

  /** What identifies the rows that one fork measures together. */
  public String forkId() {
    return isTask() ? axes().map(Place::toString).collect(joining("", shardKey(), "")) : id();
  }

  /** What identifies the rows that must stay on one machine, as a task benchmark's all do. */
  public String shardKey() {
    return isTask() ? baseId() + TASK_INFIX : id();
  }

  /** What identifies the row in the code, at whichever point. A participant is no point. */
  public String idWithoutPoints() {
    return isTask() ? asDeclared().id() : baseId();
  }

  /** The participant of a task's row. */
  public String participant() {
    return places.get(0).label();
  }

  public boolean takesPoints() {
    return !isTask() && axes().anyMatch(place -> !isMode(place.toString()));
  }

  /** The ways to name the whole benchmark or, as {@code parse@size} does, one of its axes. */
  public List<String> scaleNames() {
    return withEach(
            Stream.concat(Stream.of(""), axes().map(place -> place.infix().replaceFirst("=$", ""))))
        .toList();
  }

  /** All that a filter may match. One of several points picks all the rows that have it. */
  public List<String> names() {
    Stream<String> suffixes =
        Stream.concat(
            Stream.of("", name().substring(baseName.length())),
            places.stream().map(Place::toString));
    Stream<String> own = Stream.concat(suiteNames(), withEach(suffixes));
    return Stream.concat(
            own, declaredAs.equals(baseName) ? Stream.empty() : asDeclared().names().stream())
        .toList();
  }

  /** Whether text names this row with a point spelled another way, as {@code sort@n1k} does. */
  public boolean isRespelledBy(String text) {
    return axes()
        .anyMatch(
            place ->
                withEach(Stream.of(place.infix()))
                    .anyMatch(
                        start ->
                            text.startsWith(start)
                                && spells(text.substring(start.length()), place.label())));
  }

  private static boolean spells(String text, String label) {
    try {
      return Literals.point(text).label().equals(label);
    } catch (IllegalArgumentException notANumber) {
      return false;
    }
  }

  private boolean isTask() {
    return !places.isEmpty() && places.get(0).infix().equals(TASK_INFIX);
  }

  private Stream<Place> axes() {
    return places.stream().skip(isTask() ? 1 : 0);
  }

  private Stream<String> withEach(Stream<String> suffixes) {
    return suffixes
        .map(suffix -> baseName + suffix)
        .flatMap(
            name -> Stream.concat(Stream.of(name), suiteNames().map(each -> each + ":" + name)));
  }

  /** A class that has its package in its ids still answers to its name alone. */
  private Stream<String> suiteNames() {
    return suite.contains(".")
        ? Stream.of(suite, suite.substring(suite.lastIndexOf('.') + 1))
        : Stream.of(suite);
  }
}
