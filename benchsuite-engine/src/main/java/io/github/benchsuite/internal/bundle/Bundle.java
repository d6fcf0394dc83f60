package io.github.benchsuite.internal.bundle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.git.GitState;
import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.settings.ConfigFile;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Setting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the jar must know of the folder around it. Paths start from that folder. Only the jar that
 * was copied with it reads this, so it needs no version.
 *
 * @param hasSiblings so that a name in a shared setting may belong to another module
 * @param installedSiblings the modules that Maven took from a repository, and not from this tree
 * @param classpath the test classes, and then all the rest
 * @param settings those of the pom, in which {@code ${env.NAME}} waits for the machine that runs it
 */
public record Bundle(
    String module,
    boolean hasSiblings,
    List<String> installedSiblings,
    Optional<GitState> sources,
    List<String> classpath,
    Jars harness,
    Optional<String> workload,
    String baselines,
    List<Saved> settings) {

  public static final String JAR = "benchsuite.jar";

  static final String MANIFEST = "bundle.json";

  private static final Pattern VARIABLE = Pattern.compile("\\$\\{env\\.([^}]+)}");

  public Bundle {
    requireNonNull(classpath, "classpath");
    requireNonNull(harness, "harness");
    // A bundle whose jar was replaced by a newer one may lack it.
    installedSiblings = requireNonNullElse(installedSiblings, List.of());
  }

  /** Where the parts of the {@link Harness} are. */
  public record Jars(String runtime, String agent, String jmh) {
    public Harness in(Path folder) {
      return new Harness(folder.resolve(runtime), folder.resolve(agent), folder.resolve(jmh));
    }
  }

  /** An element of the pom's configuration, with either its text or its children. */
  public record Saved(
      String name, Origin.Source source, Optional<String> text, List<Saved> children) {
    static Saved of(Entry entry) {
      Origin.Source source = entry.origin().source();
      return entry.value() instanceof Entry.Table table
          ? new Saved(
              entry.name(),
              source,
              Optional.empty(),
              table.entries().stream().map(Saved::of).toList())
          : new Saved(
              entry.name(), source, Optional.of(((Entry.Text) entry.value()).text()), List.of());
    }

    Entry toEntry() {
      return new Entry(
          name,
          text.<Entry.Value>map(Entry.Text::new)
              .orElseGet(() -> new Entry.Table(children.stream().map(Saved::toEntry).toList())),
          new Origin(source, MANIFEST),
          Bundle::refuseUnset);
    }
  }

  /** Reads a folder's bundle, or returns empty if it is no bundle. */
  public static Optional<Bundle> in(Path folder) {
    Path manifest = folder.resolve(MANIFEST);
    try {
      return Files.exists(manifest)
          ? Optional.of(Json.read(Files.readString(manifest), Bundle.class))
          : Optional.empty();
    } catch (IOException | UncheckedIOException e) {
      throw new UserError(manifest + " cannot be read. Make the bundle again, with Maven.");
    }
  }

  /** The settings that it brings, for a run in some working folder and environment. */
  public List<Entry> entries(Path folder, Path workingFolder, Map<String, String> environment) {
    Origin origin = new Origin(Origin.Source.POM, MANIFEST);
    List<Entry> entries = new ArrayList<>();
    settings.forEach(
        saved -> entries.add(saved.toEntry().mapText((name, text) -> expand(text, environment))));
    BiConsumer<Setting<?>, Path> add =
        (setting, path) ->
            entries.add(new Entry(setting.key(), new Entry.Text(path.toString()), origin));
    add.accept(Setting.BASELINE_DIRECTORY, Path.of(baselines));
    workload.ifPresent(path -> add.accept(Setting.WORKLOAD, folder.resolve(path)));
    Path config = folder.resolve(ConfigFile.DEFAULT_NAME);
    if (Files.exists(config) && !Files.exists(workingFolder.resolve(ConfigFile.DEFAULT_NAME))) {
      add.accept(Setting.CONFIG_FILE, config);
    }
    return entries;
  }

  /** As in Maven, variables go in before the text is parsed, so one may hold several arguments. */
  private static String expand(String text, Map<String, String> environment) {
    return VARIABLE
        .matcher(text)
        .replaceAll(
            variable ->
                Matcher.quoteReplacement(
                    environment.getOrDefault(variable.group(1), variable.group())));
  }

  /** Only a value that is read needs its variables, so {@code merge} does without a password. */
  private static String refuseUnset(String text, Origin origin) {
    Matcher unset = VARIABLE.matcher(text);
    if (unset.find()) {
      throw origin.error(
          unset.group(1)
              + " is not set, and the bundle does not hold its value. Set it in the environment here.");
    }
    return text;
  }
}
