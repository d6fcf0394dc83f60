package io.github.benchsuite.internal.docs;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Literals;
import io.github.benchsuite.internal.settings.Origin;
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
 * @param origin where the first marker is
 */
record Region(
    int from,
    int to,
    String indent,
    Origin origin,
    List<String> include,
    List<String> exclude,
    boolean curve) {
  private static final Pattern OPTION =
      Pattern.compile(
          "(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|((?:,\\s*+(?!\\w++\\s*+=)|[^\\s])*+))|\\S++");

  /** Reads options such as {@code include=tpch,sort curve=true}. */
  static Region of(int from, int to, String indent, Origin origin, String options) {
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
        case "include" -> include.addAll(filters(name, value, origin));
        case "exclude" -> exclude.addAll(filters(name, value, origin));
        case "curve" -> curve = value.isEmpty() || flag(value, origin);
        default ->
            throw origin.error(
                "a marker has no option \""
                    + name
                    + "\". "
                    + Suggestions.offer(name, List.of("include", "exclude", "curve")));
      }
    }
    return new Region(from, to, indent, origin, include, exclude, curve);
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

  private static List<String> filters(String name, String value, Origin origin) {
    List<String> filters =
        Stream.of(value.split(",", -1)).map(String::strip).filter(part -> !part.isEmpty()).toList();
    if (filters.isEmpty()) {
      throw origin.error(name + " needs a part of a name, as in " + name + "=sort.");
    }
    return filters;
  }

  private static boolean flag(String value, Origin origin) {
    try {
      return Literals.flag(value);
    } catch (IllegalArgumentException e) {
      throw origin.error("curve cannot be \"" + value + "\". " + e.getMessage());
    }
  }
}
