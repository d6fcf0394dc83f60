package io.github.benchsuite.internal.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives each setting its type, its limits and its default. */
public final class SettingsReader {
  private static final List<String> DEFAULT_INCLUDES =
      List.of("*Bench", "*Benchmark", "*Benchmarks", "Bench*");
  private static final int MAX_FORKS = 1_000;
  private static final int MAX_SAMPLES = 1_000_000;

  private final Layers layers = new Layers();
  private final List<String> warnings = new ArrayList<>();
  private final ModuleLayout module;

  private SettingsReader(ModuleLayout module) {
    this.module = module;
  }

  /**
   * Reads a module's settings from these entries and from its {@code nornir.toml}.
   *
   * @return empty if the settings say to skip the module
   */
  public static Optional<Settings> read(List<Entry> entries, ModuleLayout module) {
    // Skipping from the command line must get a build past any mistake in the other settings.
    SettingsReader commandLine = new SettingsReader(module);
    commandLine.layers.add(entries.stream().filter(SettingsReader::isTypedSkip).toList());
    if (commandLine.skips()) {
      return Optional.empty();
    }
    SettingsReader reader = new SettingsReader(module);
    reader.layers.add(entries);
    reader.addFile();
    return reader.skips() ? Optional.empty() : Optional.of(reader.settings());
  }

  /** Where the reports go, as far as that can be told when other settings cannot be read. */
  public static Path outputDirectoryOf(List<Entry> entries, ModuleLayout module) {
    SettingsReader reader = new SettingsReader(module);
    reader.layers.add(
        entries.stream().filter(entry -> entry.is(Setting.OUTPUT_DIRECTORY)).toList());
    return reader.outputDirectory();
  }

  private static boolean isTypedSkip(Entry entry) {
    return entry.origin().source() == Origin.Source.COMMAND_LINE && entry.is(Setting.SKIP);
  }

  private boolean skips() {
    return layers.value(Setting.SKIP, Literals::flag).orElse(false);
  }

  private void addFile() {
    Optional<Entry> named = layers.single(Setting.CONFIG_FILE);
    Path name = named.map(entry -> entry.parse(Path::of)).orElse(Path.of(ConfigFile.DEFAULT_NAME));
    Optional<Path> found = ConfigFile.find(name, module);
    if (found.isEmpty()) {
      if (named.isPresent()) {
        Path missing = module.directory().resolve(name);
        throw named.get().origin().error("there is no file " + missing + ". Correct the path.");
      }
      return;
    }
    ConfigFile file = ConfigFile.read(found.get(), module.show(found.get()));
    List<Entry> entries = file.entries(module.artifactId());
    for (Entry entry : entries) {
      if (entry.is(Setting.CONFIG_FILE)) {
        throw entry.origin().error("one file cannot name another. Set configFile in the pom.");
      }
    }
    layers.add(entries);
    warnings.addAll(file.warnings());
  }

  private Settings settings() {
    Settings.Sampling sampling = sampling();
    Settings.Selection selection = selection(sampling.effort());
    Settings.Forking forking = new Settings.Forking(jdk(), jvmArgs(), environment());
    Path output = outputDirectory();
    Comparing comparing = Comparing.read(layers, module);
    Settings.Gating gating =
        new Settings.Gating(
            layers
                .value(Setting.METER, text -> Literals.choice(text, Settings.Meters.class))
                .orElse(Settings.Meters.BOTH),
            layers.value(Setting.FAIL_ON_SKIP, Literals::flag).orElse(false));
    return new Settings(
        selection, sampling, forking, comparing, gating, output, layers.inForce(), warnings);
  }

  private Path outputDirectory() {
    return layers
        .value(Setting.OUTPUT_DIRECTORY, module::resolve)
        .orElse(module.buildDirectory().resolve("benchmarks"));
  }

  private Settings.Selection selection(Effort effort) {
    List<String> includes = layers.list(Setting.INCLUDES, Entry::list, (text, origin) -> text);
    return new Settings.Selection(
        includes.isEmpty() ? DEFAULT_INCLUDES : includes,
        layers
            .peek(Setting.INCLUDES)
            .filter(entry -> entry.origin().source() == Origin.Source.COMMAND_LINE)
            .isPresent(),
        layers.list(Setting.ONLY, Entry::list, Settings.Mention::new),
        layers.list(Setting.EXCLUDE, Entry::list, Settings.Mention::new),
        layers.list(Setting.REQUIRED_RESULTS, Entry::list, Settings.Mention::new),
        scales(),
        thresholds(),
        TaskSettings.read(layers, effort));
  }

  private List<Settings.Threshold> thresholds() {
    List<Settings.Threshold> thresholds = new ArrayList<>();
    for (Entry entry : layers.table(Setting.THRESHOLDS, "Text*=15")) {
      layers.show(Setting.THRESHOLDS, List.of(entry.name() + "=" + entry.text()), entry);
      thresholds.add(
          new Settings.Threshold(
              new Settings.Mention(entry.name(), entry.origin()), entry.parse(Literals::percent)));
    }
    return thresholds;
  }

  private List<Settings.Scale> scales() {
    List<Settings.Scale> scales = new ArrayList<>();
    for (Entry entry : layers.table(Setting.SCALE, "sort=1k,10k")) {
      List<String> points = entry.list();
      layers.show(Setting.SCALE, List.of(entry.name() + "=" + String.join(",", points)), entry);
      scales.add(new Settings.Scale(new Settings.Mention(entry.name(), entry.origin()), points));
    }
    return scales;
  }

  private Settings.Sampling sampling() {
    return new Settings.Sampling(
        layers
            .value(Setting.EFFORT, text -> Literals.choice(text, Effort.class))
            .orElse(Effort.NORMAL),
        layers.value(Setting.FORKS, text -> Literals.count(text, MAX_FORKS)),
        layers.value(Setting.MIN_SAMPLES, text -> Literals.count(text, MAX_SAMPLES)),
        layers.value(Setting.MIN_RUNTIME, Literals::duration),
        layers.value(Setting.TIMEOUT, SettingsReader::timeout));
  }

  private static Duration timeout(String text) {
    Duration timeout = Literals.duration(text);
    if (timeout.isZero()) {
      throw new IllegalArgumentException("Allow some time, such as 90s or 24h.");
    }
    return timeout;
  }

  private List<String> jvmArgs() {
    return layers.list(
        Setting.JVM_ARGS, entry -> entry.list(Literals::arguments), (text, origin) -> text);
  }

  private Map<String, String> environment() {
    Map<String, String> variables = new LinkedHashMap<>();
    for (Entry entry : layers.table(Setting.ENVIRONMENT, "MODE=fast")) {
      if (entry.name().contains("=") || (entry.name() + entry.text()).contains("\0")) {
        throw entry.origin().error("a variable cannot hold a NUL, nor its name an equals sign.");
      }
      variables.put(entry.name(), entry.text());
      layers.show(Setting.ENVIRONMENT, List.of(entry.name()), entry);
    }
    return variables;
  }

  /** Two settings answer this one question. The stronger source decides, and on a tie, jvm. */
  private Settings.Jdk jdk() {
    Optional<Entry> strongest =
        Stream.of(Setting.JVM, Setting.JDK_TOOLCHAIN)
            .flatMap(setting -> layers.all(setting).stream())
            .filter(entry -> !entry.isBlank())
            .sorted(Comparator.comparing(entry -> entry.origin().source()))
            .findFirst();
    if (strongest.isEmpty()) {
      return new Settings.Jdk.OfTheBuild();
    }
    return strongest.get().is(Setting.JVM)
        ? new Settings.Jdk.Executable(layers.value(Setting.JVM, this::executable).orElseThrow())
        : toolchain(strongest.get().origin());
  }

  private Path executable(String text) {
    Path named = module.directory().resolve(text);
    for (Path java : List.of(named, named.resolve("bin/java"), named.resolve("bin/java.exe"))) {
      if (Files.isRegularFile(java)) {
        return java.normalize();
      }
    }
    throw new IllegalArgumentException("Give the path of a java executable, or of a JDK's folder.");
  }

  private Settings.Jdk toolchain(Origin origin) {
    Map<String, String> requirements = new LinkedHashMap<>();
    for (Entry entry : layers.all(Setting.JDK_TOOLCHAIN)) {
      if (entry.origin().source() != origin.source()) {
        continue;
      }
      if (entry.value() instanceof Entry.Text text && !text.text().contains("=")) {
        requirements.put("version", entry.text());
      } else {
        entry.table("version=21", false).forEach(key -> requirements.put(key.name(), key.text()));
      }
      layers.show(Setting.JDK_TOOLCHAIN, List.of(requirements.toString()), entry);
    }
    return new Settings.Jdk.Toolchain(requirements, origin);
  }
}
