package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.message.Suggestions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the setting that a property of the build was meant to be, though it names none. */
public final class MisspeltProperty {
  private static final String PREFIX = "benchsuite";

  /** A shorter name is close to some setting by chance, as "jar" is to "jvm". */
  private static final int SHORTEST_SUGGESTED = 8;

  private static final List<String> KEYS = Setting.all().stream().map(Setting::key).toList();

  private MisspeltProperty() {}

  /** Returns the right name, such as {@code benchsuite.failOnRegression}, if there is one. */
  public static Optional<String> correct(String property) {
    String[] halves = property.split("\\.", 2);
    Optional<String> key;
    if (halves.length == 2 && halves[0].equalsIgnoreCase(PREFIX)) {
      key = namesSetting(halves[1]) ? Optional.empty() : keyNear(halves[1]);
    } else if (halves.length == 2 && NearMiss.isLikely(halves[0], PREFIX)) {
      key = Setting.named(halves[1]).map(Setting::key);
    } else {
      // Without our prefix, only the gate's own names are unlikely to be another plugin's.
      key =
          Setting.named(property.replaceFirst("(?i)^bench(suite|marks?)?[._-]", ""))
              .filter(
                  named ->
                      named == Setting.FAIL_ON_REGRESSION || named == Setting.FAIL_ON_INCONCLUSIVE)
              .map(Setting::key);
    }
    return key.map(right -> PREFIX + "." + right);
  }

  private static boolean namesSetting(String name) {
    return Entry.ofProperty(name, "", new Origin(Origin.Source.POM_PROPERTY, name))
        .setting()
        .isPresent();
  }

  private static Optional<String> keyNear(String name) {
    String bare = name.replaceAll("[._-]", "").toLowerCase(Locale.ROOT);
    String table = name.split("\\.", 2)[0];
    Optional<String> mistyped =
        Setting.all().stream()
            .filter(setting -> NearMiss.isLikely(setting.isTable() ? table : bare, setting.key()))
            .findFirst()
            .map(
                setting ->
                    setting.key() + (setting.isTable() ? name.substring(table.length()) : ""));
    if (mistyped.isPresent() || bare.length() < SHORTEST_SUGGESTED) {
      return mistyped;
    }
    return Suggestions.nearest(bare, KEYS)
        .or(
            () ->
                KEYS.stream()
                    .filter(key -> key.toLowerCase(Locale.ROOT).startsWith(bare))
                    .findFirst());
  }
}
