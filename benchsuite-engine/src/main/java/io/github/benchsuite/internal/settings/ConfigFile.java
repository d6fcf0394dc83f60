package io.github.benchsuite.internal.settings;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.files.TextFile;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Our tables of a {@code nornir.toml}. The rest of the file belongs to other tools. */
public final class ConfigFile {
  public static final String DEFAULT_NAME = "nornir.toml";

  private static final int MAX_NESTING = 64;

  private final String shownName;
  private final TomlTable document;

  private ConfigFile(String shownName, TomlTable document) {
    this.shownName = shownName;
    this.document = document;
  }

  /** The file of this name in the module's folder, else in the nearest one up to the root. */
  public static Optional<Path> find(Path name, ModuleLayout module) {
    return findAll(name, module).stream().findFirst();
  }

  /** The files of this name from the module's folder up to the root, the nearest first. */
  static List<Path> findAll(Path name, ModuleLayout module) {
    List<Path> files = new ArrayList<>();
    for (Path folder = module.directory(); folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve(name))) {
        files.add(folder.resolve(name).normalize());
      }
      if (folder.equals(module.reactorRoot()) || !folder.startsWith(module.reactorRoot())) {
        break;
      }
    }
    return files;
  }

  static ConfigFile read(Path file, String shownName) {
    TomlParseResult document =
        Toml.parse(
            TextFile.read(file, shownName),
            TomlParseOptions.sourceless().withMaxNestingDepth(MAX_NESTING));
    if (document.hasErrors()) {
      TomlParseError first = document.errors().get(0);
      int line = first.position().line();
      throw new UserError(
          shownName + ":" + line + ": this is not valid TOML. " + first.getMessage());
    }
    return new ConfigFile(shownName, document);
  }

  /** The entries under {@code [repo.<artifactId>.bench]} and {@code [bench]}. */
  List<Entry> entries(String artifactId) {
    List<Entry> entries = new ArrayList<>();
    for (TomlTable bench : tablesAt("repo." + artifactId + ".bench")) {
      entries.addAll(entriesOf(bench, Origin.Source.FILE_FOR_MODULE));
    }
    for (TomlTable bench : tablesAt("bench")) {
      entries.addAll(entriesOf(bench, Origin.Source.FILE));
    }
    return entries;
  }

  TomlTable document() {
    return document;
  }

  /** Points out what may be meant for us, but could as well be another tool's. */
  List<String> warnings(String artifactId) {
    List<String> warnings = new ArrayList<>();
    for (String key : document.keySet()) {
      Object value = document.get(List.of(key));
      boolean straySetting = Setting.named(key).isPresent();
      boolean strayTable =
          key.equalsIgnoreCase("bench")
              ? !(value instanceof TomlTable)
              : value instanceof TomlTable && key.toLowerCase(Locale.ROOT).startsWith("bench");
      if (straySetting || strayTable) {
        warnings.add(notRead(document, key, "bench"));
      }
    }
    for (TomlTable module : tablesAt("repo." + artifactId)) {
      module.keySet().stream()
          .filter(key -> Setting.named(key).isPresent())
          .map(key -> notRead(module, key, "repo." + artifactId + ".bench"))
          .forEach(warnings::add);
    }
    return warnings;
  }

  private String notRead(TomlTable table, String key, String rightTable) {
    return place(table, key)
        + ": \""
        + key
        + "\" is not read. Settings go under ["
        + rightTable
        + "].";
  }

  /** The tables at a dotted path, in any letter case, with dots in a name quoted or not. */
  List<TomlTable> tablesAt(String path) {
    return tablesAt(document, path);
  }

  private static List<TomlTable> tablesAt(TomlTable parent, String path) {
    List<TomlTable> found = new ArrayList<>();
    for (String key : parent.keySet()) {
      if (parent.get(List.of(key)) instanceof TomlTable child) {
        if (path.equalsIgnoreCase(key)) {
          found.add(child);
        } else if (path.regionMatches(true, 0, key + ".", 0, key.length() + 1)) {
          found.addAll(tablesAt(child, path.substring(key.length() + 1)));
        }
      }
    }
    return found;
  }

  private List<Entry> entriesOf(TomlTable table, Origin.Source source) {
    List<Entry> entries = new ArrayList<>();
    for (String key : table.keySet()) {
      Origin origin = new Origin(source, place(table, key));
      Object value = requireNonNull(table.get(List.of(key)));
      entries.add(new Entry(key, valueOf(value, origin), origin));
    }
    return entries;
  }

  private Entry.Value valueOf(Object value, Origin origin) {
    if (value instanceof TomlTable table) {
      return new Entry.Table(entriesOf(table, origin.source()));
    }
    if (value instanceof TomlArray array) {
      return new Entry.Items(array.toList().stream().map(item -> textOf(item, origin)).toList());
    }
    return new Entry.Text(textOf(value, origin));
  }

  private static String textOf(Object value, Origin origin) {
    if (value instanceof TomlTable || value instanceof TomlArray) {
      throw origin.error("a list here holds only text and numbers, not lists or tables.");
    }
    return value instanceof Double number && Double.isFinite(number)
        ? Quantities.plain(number)
        : value.toString();
  }

  /** A key's file and line, as messages show them. */
  String place(TomlTable table, String key) {
    return shownName + ":" + requireNonNull(table.inputPositionOf(List.of(key))).line();
  }
}
