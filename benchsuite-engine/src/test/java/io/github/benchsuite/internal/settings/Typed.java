package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Settings as a user would type them. */
public final class Typed {
  public static final Spelling MAVEN =
      new Spelling(List.of("mvn"), "benchsuite:", "-Dbenchsuite.", "mvn benchsuite:help", true);

  private Typed() {}

  /** Reads {@code name=value} pairs as if each followed {@code -Dbenchsuite.}. */
  public static List<Entry> onCommandLine(String... pairs) {
    return in(Origin.Source.COMMAND_LINE, pairs);
  }

  /** Reads {@code name=value} pairs as if they stood in this source. */
  public static List<Entry> in(Origin.Source source, String... pairs) {
    List<Entry> entries = new ArrayList<>();
    for (String pair : pairs) {
      String[] halves = pair.split("=", 2);
      String place =
          source == Origin.Source.COMMAND_LINE ? "-Dbenchsuite." + halves[0] : source.name();
      entries.add(Entry.ofProperty(halves[0], halves[1], new Origin(source, place)));
    }
    return entries;
  }

  /** The settings of a module that has only this command line. */
  public static Settings settings(String... pairs) {
    return settings(onCommandLine(pairs));
  }

  /** The settings of a module that has no file. */
  public static Settings settings(List<Entry> entries) {
    Path nowhere = Path.of("no-such-folder").toAbsolutePath();
    return SettingsReader.read(entries, module(nowhere, nowhere)).orElseThrow();
  }

  /** A module in this folder, laid out as Maven would. */
  public static ModuleLayout module(Path directory, Path reactorRoot) {
    return module("catalog", directory, reactorRoot);
  }

  /** A module of this name, laid out as Maven would. */
  public static ModuleLayout module(String name, Path directory, Path reactorRoot) {
    Path target = directory.resolve("target");
    return new ModuleLayout(
        name, directory, target, target.resolve("test-classes"), reactorRoot, MAVEN);
  }
}
