package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** The entries of all sources by setting. This is where precedence is decided. */
final class SettingSources {
  private final Map<Setting<?>, List<Entry>> strongestFirst = new LinkedHashMap<>();
  private final Set<Settings.Shown> inForce = new LinkedHashSet<>();

  private final Variables variables;

  private final Predicate<Entry> wanted;
  private final ModuleLayout module;

  SettingSources(Variables variables, Predicate<Entry> wanted, ModuleLayout module) {
    this.module = module;
    this.wanted = wanted;
    this.variables = variables;
  }

  ModuleLayout module() {
    return module;
  }

  /** Takes more entries, and refuses any name that is no setting. */
  void add(List<Entry> entries) {
    for (Entry entry : entries) {
      Setting<?> setting = entry.setting().orElseThrow(() -> unknown(entry));
      if (!wanted.test(entry)) {
        continue;
      }
      List<Entry> known = strongestFirst.computeIfAbsent(setting, key -> new ArrayList<>());
      if (!setting.isTable()) {
        refuseRepeat(known, entry);
      }
      known.add(
          entry.expandedBy(
              (text, origin) ->
                  variables.expand(
                      entry.expander().apply(text, origin),
                      origin,
                      setting.has(Setting.Trait.FREE_TEXT))));
      known.sort(Comparator.comparing(each -> each.origin().source()));
    }
  }

  /** The strongest entry. A blank one is passed over, as when a CI variable is not set. */
  Optional<Entry> peek(Setting<?> setting) {
    return all(setting).stream().filter(entry -> !entry.isBlank()).findFirst();
  }

  boolean isTypedBlank(Setting<?> setting) {
    return all(setting).stream().anyMatch(entry -> entry.isTyped() && entry.isBlank());
  }

  /** What a parser reads in the entry that is in force. */
  <T> Optional<T> value(Setting<?> setting, Function<String, T> parser) {
    return single(setting).map(entry -> entry.parse(parser));
  }

  /** The strongest entry, which is hereby in force. */
  Optional<Entry> single(Setting<?> setting) {
    Optional<Entry> strongest = peek(setting);
    strongest.ifPresent(entry -> show(setting, List.of(entry.text()), entry));
    return strongest;
  }

  /** The strongest entry of a list. A blank one counts, so that a list can be switched off. */
  <T> List<T> list(
      Setting<?> setting, Function<Entry, List<String>> split, BiFunction<String, Origin, T> item) {
    if (all(setting).isEmpty()) {
      return List.of();
    }
    Entry strongest = all(setting).get(0);
    List<String> items = split.apply(strongest);
    show(setting, items, strongest);
    return items.stream().map(text -> item.apply(text, strongest.origin())).toList();
  }

  /** A table's keys from all sources, each from the strongest that has it. */
  List<Entry> table(Setting<?> setting, String example) {
    Map<String, Entry> byKey = new LinkedHashMap<>();
    for (Entry table : all(setting)) {
      for (Entry key : table.table(example, setting == Setting.THRESHOLDS)) {
        Entry stronger = byKey.putIfAbsent(key.name(), key);
        if (stronger != null) {
          refuseRepeat(List.of(stronger), key);
        }
      }
    }
    return List.copyOf(byKey.values());
  }

  List<Entry> all(Setting<?> setting) {
    return strongestFirst.getOrDefault(setting, List.of());
  }

  void show(Setting<?> setting, List<String> items, Entry from) {
    inForce.add(new Settings.Shown(setting, items, from.origin()));
  }

  List<Settings.Shown> inForce() {
    return inForce.stream()
        .sorted(Comparator.comparing(shown -> Setting.all().indexOf(shown.setting())))
        .toList();
  }

  private static void refuseRepeat(List<Entry> known, Entry entry) {
    for (Entry other : known) {
      if (other.origin().source() == entry.origin().source()) {
        String where = other.origin().place();
        throw entry.origin().error(entry.name() + " is also set at " + where + ". Keep one.");
      }
    }
  }

  private UserError unknown(Entry entry) {
    boolean inFile =
        entry.origin().source() == Origin.Source.FILE
            || entry.origin().source() == Origin.Source.SCENARIO
            || entry.origin().source() == Origin.Source.FILE_FOR_MODULE;
    List<String> names =
        Setting.all().stream().map(inFile ? Setting::fileKey : Setting::key).toList();
    String wayOut =
        Suggestions.didYouMean(entry.name(), names, module.spelling().help() + " lists them all.");
    return entry.origin().error("no setting is named \"" + entry.name() + "\". " + wayOut);
  }
}
