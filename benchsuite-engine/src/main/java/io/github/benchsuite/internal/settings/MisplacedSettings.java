package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.UserError;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/**
 * Refuses settings that stand in a {@code nornir.toml} where no module reads them. The file may be
 * shared with other tools and other repositories, so only what is plainly ours is refused.
 */
public final class MisplacedSettings {
  private static final String REPO = "repo";
  private static final String BENCH = "bench";

  /** Keys that another tool may well use too. None of them switches a gate on. */
  private static final Set<String> COMMON_WORDS =
      Set.of(
          """
          bad client clients concurrency config_file driver environment exclude flag good group_by
          includes inputs iterations jvm jvm_args method no_ingest only output_directory
          property_files provider rate report_name scenario shape shard skip timeout workload\
          """
              .split("\\s+", -1));

  private final ConfigFile file;
  private final Collection<String> modules;

  private MisplacedSettings(ConfigFile file, Collection<String> modules) {
    this.file = file;
    this.modules = modules;
  }

  /**
   * Checks the file that a module reads.
   *
   * @param modules the artifact ids of the whole project, whichever of them this build has
   */
  public static void refuse(List<Entry> entries, ModuleLayout module, Collection<String> modules) {
    SettingsReader.configFileOf(entries, module)
        .ifPresent(
            path -> {
              ConfigFile file = ConfigFile.read(path, module.show(path));
              new MisplacedSettings(file, modules).check(file.document(), List.of());
              if (entries.stream().noneMatch(entry -> entry.is(Setting.CONFIG_FILE))) {
                refuseHiddenTable(path, module);
              }
            });
  }

  /** A module reads only the nearest file, so its table in a file further up has no effect. */
  private static void refuseHiddenTable(Path nearest, ModuleLayout module) {
    for (Path outer : ConfigFile.findAll(Path.of(ConfigFile.DEFAULT_NAME), module)) {
      if (outer.equals(nearest)) {
        continue;
      }
      for (Entry entry : ConfigFile.read(outer, module.show(outer)).entries(module.artifactId())) {
        if (entry.origin().source() == Origin.Source.FILE_FOR_MODULE) {
          throw entry
              .origin()
              .error(
                  entry.name()
                      + " is not read, since "
                      + module.artifactId()
                      + " reads only "
                      + module.show(nearest)
                      + ". Move it there.");
        }
      }
    }
  }

  private void check(TomlTable table, List<String> path) {
    for (String key : table.keySet()) {
      Optional<String> advice =
          isOurs(table, key, path) ? adviceFor(table, path) : Optional.empty();
      if (advice.isPresent()) {
        String where =
            path.isEmpty() ? "outside a table" : "under [" + String.join(".", path) + "]";
        throw new UserError(
            file.place(table, key) + ": " + key + " is not read " + where + ". " + advice.get());
      }
      List<String> deeper = Stream.concat(path.stream(), Stream.of(key)).toList();
      if (table.isTable(List.of(key)) && isRead(String.join(".", deeper))) {
        continue;
      }
      for (TomlTable child : tablesIn(table.get(List.of(key)))) {
        if (isMisspeltModule(child, deeper)) {
          throw new UserError(
              file.place(table, key)
                  + ": no module is named \""
                  + moduleIn(deeper)
                  + "\". "
                  + adviceFor(child, deeper).orElseThrow());
        }
        check(child, deeper);
      }
    }
  }

  private boolean isRead(String path) {
    return path.equalsIgnoreCase(BENCH)
        || modules.stream().map(MisplacedSettings::tableOf).anyMatch(path::equalsIgnoreCase);
  }

  /** A table at the top or under [repo] may be named for another tool or repository. */
  private static boolean isOurs(TomlTable table, String key, List<String> path) {
    boolean isTable = table.isTable(List.of(key));
    boolean atTheTop = path.isEmpty() || path.equals(List.of(REPO));
    return Setting.named(key)
        .filter(setting -> !COMMON_WORDS.contains(setting.fileKey()))
        .filter(setting -> !isTable || (setting.isTable() && !atTheTop))
        .isPresent();
  }

  /** Every key of such a table is meant for us, whatever its name. */
  private boolean isMisspeltModule(TomlTable table, List<String> path) {
    return path.size() > 2
        && path.get(0).equalsIgnoreCase(REPO)
        && path.get(path.size() - 1).equalsIgnoreCase(BENCH)
        && !isRead(String.join(".", path))
        && adviceFor(table, path).isPresent();
  }

  /** Where the settings of a table belong, if its path says that it speaks of this project. */
  private Optional<String> adviceFor(TomlTable table, List<String> path) {
    String name = moduleIn(path);
    if (name.isEmpty()) {
      return Optional.of("Move it under [" + BENCH + "].");
    }
    Optional<String> exact =
        modules.stream()
            .filter(name::equalsIgnoreCase)
            .findFirst()
            .map(module -> "Move it under [" + tableOf(module) + "].");
    return isRepo(path.get(0))
        ? exact.or(() -> adviceForNearMiss(name, table))
        : exact.filter(any -> path.size() > 1 && isBench(path.get(path.size() - 1)));
  }

  private Optional<String> adviceForNearMiss(String name, TomlTable table) {
    for (String module : modules) {
      String guess = "Did you mean [" + tableOf(module) + "]?";
      if (NearMiss.isCertain(name, module) && !repeatsKeyOf(table, module)) {
        return Optional.of(guess);
      }
      if (NearMiss.isLikely(name, module) && !repeatsKeyOf(table, module) && !hasTable(module)) {
        return Optional.of(
            guess + " If it is another repository's, add that table too. It may be empty.");
      }
    }
    return Optional.empty();
  }

  /** Two tables that set the same thing cannot both be meant for one module. */
  private boolean repeatsKeyOf(TomlTable table, String module) {
    return file.tablesAt(tableOf(module)).stream()
        .anyMatch(own -> !Collections.disjoint(own.keySet(), table.keySet()));
  }

  /** Whether the table is written out, and not just implied by one such as its scales. */
  private boolean hasTable(String module) {
    return file.tablesAt(tableOf(module)).stream()
        .anyMatch(
            own ->
                own.isEmpty() || own.keySet().stream().anyMatch(key -> !own.isTable(List.of(key))));
  }

  /** What is left of a path without a first part like "repo" and a last one like "bench". */
  private static String moduleIn(List<String> path) {
    int from = !path.isEmpty() && isRepo(path.get(0)) ? 1 : 0;
    String rest = String.join(".", path.subList(from, path.size()));
    boolean endsInBench =
        path.size() > from
            && isBench(path.get(path.size() - 1))
            // A module may be named "benchmarks", here or in another repository.
            && !(from == 1 && path.size() == 2 && !rest.equalsIgnoreCase(BENCH));
    return endsInBench ? String.join(".", path.subList(from, path.size() - 1)) : rest;
  }

  private static boolean isRepo(String word) {
    return NearMiss.isLikely(word, REPO);
  }

  private static boolean isBench(String word) {
    return NearMiss.isLikely(word, BENCH)
        || List.of("benchsuite", "benchmark", "benchmarks").contains(word.toLowerCase(Locale.ROOT));
  }

  private static String tableOf(String module) {
    return REPO + "." + module + "." + BENCH;
  }

  private static List<TomlTable> tablesIn(@Nullable Object value) {
    Stream<Object> values =
        value instanceof TomlArray array ? array.toList().stream() : Stream.ofNullable(value);
    return values.filter(TomlTable.class::isInstance).map(TomlTable.class::cast).toList();
  }
}
