package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Literals;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The form of a setting's value, and how it is read from the sources and given its default. */
record SettingType<T>(Shape shape, BiFunction<Layers, Setting<?>, T> reader) {
  enum Shape {
    ONE,
    SWITCH,
    LIST,
    TABLE
  }

  /** A parser throws {@link IllegalArgumentException} with what to write instead. */
  static <T> SettingType<Optional<T>> optional(Function<String, T> parser) {
    return entry(entry -> entry.parse(parser));
  }

  static <T> SettingType<T> one(Function<String, T> parser, T usual) {
    return new SettingType<>(
        Shape.ONE, (layers, setting) -> layers.value(setting, parser).orElse(usual));
  }

  static <T> SettingType<Optional<T>> entry(Function<Entry, T> reader) {
    return new SettingType<>(Shape.ONE, (layers, setting) -> layers.single(setting).map(reader));
  }

  static SettingType<Boolean> onOff() {
    return new SettingType<>(Shape.SWITCH, one(Literals::flag, false).reader());
  }

  static SettingType<Optional<Integer>> count(int most) {
    return optional(text -> Literals.count(text, most));
  }

  static <E extends Enum<E>> SettingType<E> choice(E usual) {
    return one(text -> Literals.choice(text, usual.getDeclaringClass()), usual);
  }

  static SettingType<Optional<Settings.Mention>> mention() {
    return entry(entry -> new Settings.Mention(entry.text(), entry.origin()));
  }

  static SettingType<List<Settings.Mention>> mentions() {
    return new SettingType<>(
        Shape.LIST, (layers, setting) -> layers.list(setting, Entry::list, Settings.Mention::new));
  }

  /** Words that are separated by white space, as on a command line. */
  static SettingType<List<String>> arguments() {
    return new SettingType<>(
        Shape.LIST,
        (layers, setting) ->
            layers.list(setting, entry -> entry.list(Literals::arguments), (text, origin) -> text));
  }

  static SettingType<Optional<Path>> file() {
    return new SettingType<>(Shape.ONE, SettingType::path);
  }

  static SettingType<Path> folder(Function<ModuleLayout, Path> usual) {
    return new SettingType<>(
        Shape.ONE,
        (layers, setting) -> path(layers, setting).orElseGet(() -> usual.apply(layers.module())));
  }

  /**
   * A table, whose keys come from all sources.
   *
   * @param shown how {@code list} shows a key, which must leave out a value that may be a secret
   */
  static <T> SettingType<List<T>> table(
      String example, Function<Entry, T> reader, Function<Entry, String> shown) {
    return new SettingType<>(
        Shape.TABLE,
        (layers, setting) -> {
          List<Entry> keys = layers.table(setting, example);
          keys.forEach(key -> layers.show(setting, List.of(shown.apply(key)), key));
          return keys.stream().map(reader).toList();
        });
  }

  /**
   * A setting whose meaning depends on others, as that of {@code against} does on {@code baseline}.
   * It has no value of its own, and a part of {@link Settings} holds what they come to.
   */
  static SettingType<?> combined(Shape shape) {
    return new SettingType<>(shape, (layers, setting) -> Optional.empty());
  }

  private static Optional<Path> path(Layers layers, Setting<?> setting) {
    return layers.value(
        setting, text -> layers.module().resolve(SettingValues.notASwitch(text, "a path")));
  }
}
