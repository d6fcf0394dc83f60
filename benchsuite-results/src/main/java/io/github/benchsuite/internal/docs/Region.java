package io.github.benchsuite.internal.docs;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.results.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text between two markers.
 *
 * @param from the index after the first marker
 * @param to the index of the second
 * @param indent what stands before the first marker, if that makes it part of a list or a quote
 * @param place where the first marker is
 */
record Region(
    int from,
    int to,
    String indent,
    MarkerPlace place,
    List<String> include,
    List<String> exclude,
    boolean curve) {
  private static final Pattern OPTION =
      Pattern.compile(
          "(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|((?:,\\s*+(?!\\w++\\s*+=)|[^\\s])*+))|\\S++");

  /** Reads options such as {@code include=tpch,sort curve=true}. */
  static Region of(int from, int to, String indent, MarkerPlace place, String options) {
    List<String> include = new ArrayList<>();
    List<String> exclude = new ArrayList<>();
    boolean curve = false;
    for (MatchResult option : OPTION.matcher(options).results().toList()) {
      String name = requireNonNullElse(option.group(1), option.group());
      String value =
          Stream.of(option.group(2), option.group(3), option.group(4))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse("");
      switch (name.toLowerCase(Locale.ROOT)) {
        case "include" -> include.addAll(filters(name, value, place));
        case "exclude" -> exclude.addAll(filters(name, value, place));
        case "curve" -> curve = value.isEmpty() || flag(value, place);
        default ->
            throw place.error(
                "a marker has no option \""
                    + name
                    + "\". "
                    + Suggestions.offer(name, List.of("include", "exclude", "curve")));
      }
    }
    return new Region(from, to, indent, place, include, exclude, curve);
  }

  boolean shows(Row row) {
    return (include.isEmpty() || include.stream().anyMatch(filter -> matches(filter, row)))
        && exclude.stream().noneMatch(filter -> matches(filter, row));
  }

  /** A filter is a part of the name or, if it has a colon, of the id. */
  static boolean matches(String filter, Row row) {
    return (filter.contains(":") ? row.benchmarkId() : row.name())
        .toLowerCase(Locale.ROOT)
        .contains(filter.toLowerCase(Locale.ROOT));
  }

  private static List<String> filters(String name, String value, MarkerPlace place) {
    List<String> filters =
        Stream.of(value.split(",", -1)).map(String::strip).filter(part -> !part.isEmpty()).toList();
    if (filters.isEmpty()) {
      throw place.error(name + " needs a part of a name, as in " + name + "=sort.");
    }
    return filters;
  }

  private static boolean flag(String value, MarkerPlace place) {
    try {
      return Literals.flag(value);
    } catch (IllegalArgumentException e) {
      throw place.error("curve cannot be \"" + value + "\". " + e.getMessage());
    }
  }
}
