package io.github.benchsuite.internal.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A name and a value as the user typed them, before either is understood.
 *
 * @param expander fills in the variables of each piece of text, when that piece is asked for
 */
public record Entry(
    String name, Value value, Origin origin, BiFunction<String, Origin, String> expander) {

  /** Makes an entry that expands nothing. */
  public Entry(String name, Value value, Origin origin) {
    this(name, value, origin, (text, place) -> text);
  }

  /** The shapes that TOML, XML and a command line can give a value. */
  public sealed interface Value {}

  /** One piece of text, which a setting may split further. */
  public record Text(String text) implements Value {}

  /** A TOML array. Its items are never split, so they may hold commas and spaces. */
  public record Items(List<String> items) implements Value {}

  /** A TOML table, or XML elements. Where a list is wanted, the elements' names do not matter. */
  public record Table(List<Entry> entries) implements Value {}

  /** An entry from a flat list of properties, where {@code scale.sort} names a table's key. */
  public static Entry ofProperty(String name, String text, Origin origin) {
    String[] path = name.split("\\.", 2);
    if (path.length == 2 && Setting.named(path[0]).filter(Setting::isTable).isPresent()) {
      Entry key = new Entry(path[1], new Text(text), origin);
      return new Entry(path[0], new Table(List.of(key)), origin);
    }
    return new Entry(name, new Text(text), origin);
  }

  /** The way back: as {@code name=text}, once for each key of a table. */
  public List<String> asProperties() {
    if (value instanceof Table table) {
      return table.entries().stream()
          .flatMap(key -> key.asProperties().stream())
          .map(key -> name + "." + key)
          .toList();
    }
    return List.of(
        name
            + "="
            + (value instanceof Items array ? String.join(",", array.items()) : typedText()));
  }

  /** Returns this entry with each text changed, by a function that also gets the text's name. */
  public Entry mapText(BinaryOperator<String> change) {
    Value changed;
    if (value instanceof Table table) {
      changed = new Table(table.entries().stream().map(key -> key.mapText(change)).toList());
    } else if (value instanceof Items array) {
      changed = new Items(array.items().stream().map(item -> change.apply(name, item)).toList());
    } else {
      changed = new Text(change.apply(name, typedText()));
    }
    return new Entry(name, changed, origin, expander);
  }

  /** The setting that this entry's name stands for, if any. */
  public Optional<Setting<?>> setting() {
    return Setting.named(name);
  }

  public boolean is(Setting<?> setting) {
    return setting().equals(Optional.of(setting));
  }

  /** Whether it comes from the command line. */
  public boolean isTyped() {
    return origin.source() == Origin.Source.COMMAND_LINE;
  }

  boolean isBlank() {
    return value instanceof Text && text().isEmpty();
  }

  Entry expandedBy(BiFunction<String, Origin, String> other) {
    return new Entry(name, value, origin, other);
  }

  /** The value as one piece of text. */
  String text() {
    return expander.apply(typedText(), origin);
  }

  /** The value as text, with its variables as they were typed. */
  String typedText() {
    if (value instanceof Text text) {
      return text.text().strip();
    }
    throw origin.error(name + " takes one value, not a list or a table.");
  }

  /** The value read by a parser, whose complaint becomes an error that points here. */
  <T> T parse(Function<String, T> parser) {
    String text = text();
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw origin.error(name + " cannot be \"" + text + "\". " + e.getMessage());
    }
  }

  /**
   * The value as a list, in which text is separated by commas. A variable may hold several items.
   */
  List<String> list() {
    return value instanceof Text ? stripped(Stream.of(text().split("[,\\n]", -1))) : list(List::of);
  }

  /** The value as a list, in which no variable makes more than one item. */
  List<String> list(Function<String, List<String>> splitter) {
    return stripped(typedItems(splitter).stream().map(item -> expander.apply(item, origin)));
  }

  private List<String> typedItems(Function<String, List<String>> splitter) {
    if (value instanceof Items array) {
      return stripped(array.items().stream());
    } else if (value instanceof Table table) {
      return stripped(table.entries().stream().map(Entry::typedText));
    }
    return stripped(new Entry(name, value, origin).parse(splitter).stream());
  }

  private static List<String> stripped(Stream<String> items) {
    return items.map(String::strip).filter(item -> !item.isEmpty()).toList();
  }

  /**
   * The value as a table, in which text is {@code key=value} pairs such as {@code example}.
   *
   * @param rowsAsKeys a key may then hold an equals sign, as in {@code lookup@map=hash=15}
   */
  List<Entry> table(String example, boolean rowsAsKeys) {
    if (value instanceof Table table) {
      return table.entries().stream().map(key -> key.expandedBy(expander)).toList();
    }
    List<Entry> entries = new ArrayList<>();
    // A comma also separates a scale's points, so it ends a pair only when another key follows.
    for (String pair : typedItems(text -> List.of(text.split("[;\\n]|,(?=[^,;=]+=)", -1)))) {
      String[] halves = pair.split(rowsAsKeys ? "=(?=[^=]*$)" : "=", 2);
      if (halves.length < 2 || halves[0].isBlank()) {
        throw origin.error(name + " takes pairs of a name and a value, such as " + example + ".");
      }
      entries.add(new Entry(halves[0].strip(), new Text(halves[1]), origin, expander));
    }
    return entries;
  }
}
