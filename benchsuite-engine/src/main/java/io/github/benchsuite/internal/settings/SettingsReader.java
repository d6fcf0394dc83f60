package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.workload.Client;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gives each setting its type, its limits and its default. */
public final class SettingsReader {
  private static final int MAX_FORKS = 1_000;
  private static final int MAX_SAMPLES = 1_000_000;

  private final Variables variables;
  private final Layers layers;
  private final List<String> warnings = new ArrayList<>();
  private final ModuleLayout module;

  private SettingsReader(
      ModuleLayout module, Map<String, String> environment, Predicate<Entry> wanted) {
    this.variables = new Variables(environment);
    this.layers = new Layers(variables, wanted, module.spelling().help());
    this.module = module;
  }

  /**
   * Reads a module's settings from these entries and from its {@code nornir.toml}.
   *
   * @return empty if the settings say to skip the module
   */
  public static Optional<Settings> read(List<Entry> entries, ModuleLayout module) {
    return read(entries, module, System.getenv());
  }

  /** Reads a module's settings in another environment than that of this process. */
  public static Optional<Settings> read(
      List<Entry> entries, ModuleLayout module, Map<String, String> environment) {
    return open(entries, module, environment, entry -> true).map(SettingsReader::settings);
  }

  /** Reads settings into which Maven has expanded these secrets. */
  public static Optional<Settings> readWithSecrets(
      List<Entry> entries, ModuleLayout module, Set<String> secrets) {
    Optional<SettingsReader> reader = open(entries, module, System.getenv(), entry -> true);
    reader.ifPresent(opened -> opened.variables.know(secrets));
    return reader.map(SettingsReader::settings);
  }

  /** Reads the entries that are wanted, and checks only the names of the others. */
  public static Optional<Settings> readSome(
      List<Entry> entries, ModuleLayout module, Predicate<Entry> wanted) {
    Predicate<Entry> basic =
        entry ->
            Stream.of(Setting.SKIP, Setting.CONFIG_FILE, Setting.PROPERTY_FILES)
                .anyMatch(entry::is);
    return open(entries, module, System.getenv(), basic.or(wanted)).map(SettingsReader::settings);
  }

  /** Reads the entries of some settings, and checks only the names of the others. */
  public static Optional<Settings> readOnly(
      List<Entry> entries, ModuleLayout module, Set<Setting> wanted) {
    return readSome(entries, module, entry -> wanted.stream().anyMatch(entry::is));
  }

  /** Reads some settings of a module as they would be if it were not skipped. */
  public static Settings readDespiteSkip(
      List<Entry> entries, ModuleLayout module, Set<Setting> wanted) {
    Predicate<Entry> read =
        entry ->
            entry.is(Setting.CONFIG_FILE)
                || entry.is(Setting.PROPERTY_FILES)
                || wanted.stream().anyMatch(entry::is);
    return open(entries, module, System.getenv(), read).orElseThrow().settings();
  }

  /** Whether the command line itself says to skip, which overrules all else that it says. */
  public static boolean isSkipTyped(List<Entry> entries, ModuleLayout module) {
    return isSkipTyped(entries, module, System.getenv());
  }

  private static boolean isSkipTyped(
      List<Entry> entries, ModuleLayout module, Map<String, String> environment) {
    SettingsReader commandLine = new SettingsReader(module, environment, entry -> true);
    commandLine.layers.add(
        entries.stream().filter(entry -> entry.isTyped() && entry.is(Setting.SKIP)).toList());
    return commandLine.skips();
  }

  /** The {@code nornir.toml} that a module reads, unless it has none or is skipped. */
  static Optional<Path> configFileOf(List<Entry> entries, ModuleLayout module) {
    return open(entries, module, System.getenv(), entry -> true)
        .flatMap(SettingsReader::configFile);
  }

  /** Refuses settings that were typed for a goal which cannot obey them. */
  public static void refuseTyped(List<Entry> entries, Set<Setting> foreign, String why) {
    for (Entry entry : entries) {
      if (entry.isTyped() && foreign.stream().anyMatch(entry::is)) {
        throw entry.origin().error(why);
      }
    }
  }

  /**
   * Reads only where the module's files are, so the variables of other settings need not be set.
   */
  public static Optional<Locations> locate(List<Entry> entries, ModuleLayout module) {
    return open(entries, module, System.getenv(), entry -> true)
        .map(
            reader ->
                new Locations(
                    reader.configFile(),
                    reader.workloadFile(),
                    ComparisonSettings.baselineDirectory(reader.layers, module),
                    ExplainSettings.historyDirectory(reader.layers, module),
                    reader.outputDirectory()));
  }

  private static Optional<SettingsReader> open(
      List<Entry> entries,
      ModuleLayout module,
      Map<String, String> environment,
      Predicate<Entry> wanted) {
    // Skipping from the command line must get a build past any mistake in the other settings.
    if (isSkipTyped(entries, module, environment)) {
      return Optional.empty();
    }
    SettingsReader reader = new SettingsReader(module, environment, wanted);
    reader.layers.add(entries);
    reader.configFile().ifPresent(reader::addFile);
    reader.loadPropertyFiles();
    return reader.skips() ? Optional.empty() : Optional.of(reader);
  }

  /** Where the reports go, as far as that can be told when other settings cannot be read. */
  public static Optional<Path> outputDirectoryOf(List<Entry> entries, ModuleLayout module) {
    SettingsReader reader = new SettingsReader(module, System.getenv(), entry -> true);
    try {
      reader.layers.add(
          entries.stream().filter(entry -> entry.is(Setting.OUTPUT_DIRECTORY)).toList());
      return Optional.of(reader.outputDirectory());
    } catch (UserError unknowable) {
      return Optional.empty();
    }
  }

  private boolean skips() {
    return layers.value(Setting.SKIP, Literals::flag).orElse(false);
  }

  private Optional<Path> configFile() {
    return layers
        .single(Setting.CONFIG_FILE)
        .map(entry -> find(new Settings.Mention(entry.text(), entry.origin()), List.of("")))
        .or(() -> ConfigFile.find(Path.of(ConfigFile.DEFAULT_NAME), module));
  }

  private void addFile(Path path) {
    ConfigFile file = ConfigFile.read(path, module.show(path));
    List<Entry> entries = file.entries(module.artifactId());
    for (Entry entry : entries) {
      if (entry.is(Setting.CONFIG_FILE)) {
        throw entry.origin().error("one file cannot name another. Set configFile in the pom.");
      }
    }
    layers.add(entries);
    warnings.addAll(file.warnings(module.artifactId()));
  }

  private void loadPropertyFiles() {
    for (Settings.Mention named :
        layers.list(Setting.PROPERTY_FILES, Entry::list, Settings.Mention::new)) {
      Path file = find(named, List.of(""));
      variables.load(file, module.show(file));
    }
  }

  /** Adds the file's scenario to the settings, and returns its bindings. */
  private List<WorkloadSettings.Chain> addWorkload() {
    Optional<Path> path = workloadFile();
    Optional<Entry> scenario = layers.single(Setting.SCENARIO);
    if (path.isEmpty()) {
      if (scenario.isPresent()) {
        throw scenario
            .get()
            .origin()
            .error("a scenario is part of a file. Name that with workload.");
      }
      return List.of();
    }
    WorkloadFile file = WorkloadFile.read(path.get(), module.show(path.get()));
    layers.add(file.scenario(scenario));
    return file.bindings(variables);
  }

  private Optional<Path> workloadFile() {
    return layers
        .single(Setting.WORKLOAD)
        .map(
            entry ->
                find(
                    new Settings.Mention(entry.text(), entry.origin()),
                    List.of("", ".yaml", ".yml")));
  }

  /** A file that a setting names, with the first of these endings under which there is one. */
  private Path find(Settings.Mention named, List<String> endings) {
    Path shown;
    try {
      shown = module.resolve(named.name());
    } catch (InvalidPathException e) {
      throw named.origin().error("this is no path: " + e.getMessage());
    }
    return endings.stream()
        .flatMap(ending -> ConfigFile.find(Path.of(named.name() + ending), module).stream())
        .findFirst()
        .orElseThrow(
            () -> named.origin().error("there is no file " + shown + ". Correct the path."));
  }

  private Settings settings() {
    WorkloadSettings workload = WorkloadSettings.read(layers, addWorkload());
    Settings.Sampling sampling = sampling();
    Settings.Selection selection =
        selection(
            TaskSettings.read(
                layers, workload, Partition.read(layers, variables, warnings), sampling.effort()));
    // Last among its arguments, it has what all the others expanded.
    Settings.Forking forking =
        new Settings.Forking(jdk(), jvmArgs(), environment(), variables.expanded());
    Settings.Gathering gathering =
        new Settings.Gathering(
            layers.value(Setting.CLIENTS, text -> Literals.count(text, Client.MAX_COUNT)),
            layers.list(Setting.INPUTS, Entry::list, Settings.Mention::new));
    Path output = outputDirectory();
    Optional<Path> jmhJson = ComparisonSettings.file(layers, Setting.JMH_JSON, module);
    ComparisonSettings comparing = ComparisonSettings.read(layers, module);
    ExplainSettings explaining = ExplainSettings.read(layers, module);
    Settings.Gating gating =
        new Settings.Gating(
            layers
                .value(Setting.METER, text -> Literals.choice(text, Settings.Meters.class))
                .orElse(Settings.Meters.BOTH),
            layers.value(Setting.FAIL_ON_SKIP, Literals::flag).orElse(false));
    Settings.Sharing sharing =
        new Settings.Sharing(
            layers.value(Setting.RUN_KEY, text -> Names.check("run", text)),
            layers.value(Setting.NO_INGEST, Literals::flag).orElse(false));
    return new Settings(
        selection,
        sampling,
        forking,
        comparing,
        gating,
        gathering,
        explaining,
        sharing,
        output,
        jmhJson,
        layers.inForce(),
        warnings);
  }

  private Path outputDirectory() {
    return layers
        .value(Setting.OUTPUT_DIRECTORY, module::resolve)
        .orElse(module.buildDirectory().resolve("benchmarks"));
  }

  private Settings.Selection selection(TaskSettings tasks) {
    List<String> includes = layers.list(Setting.INCLUDES, Entry::list, (text, origin) -> text);
    return new Settings.Selection(
        includes.isEmpty() ? Settings.Selection.DEFAULT_INCLUDES : includes,
        layers.peek(Setting.INCLUDES).filter(Entry::isTyped).isPresent(),
        layers.list(Setting.ONLY, Entry::list, Settings.Mention::new),
        layers.list(Setting.EXCLUDE, Entry::list, Settings.Mention::new),
        layers.list(Setting.REQUIRED_RESULTS, Entry::list, Settings.Mention::new),
        scales(),
        thresholds(),
        tasks);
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
        layers.value(Setting.TIMEOUT, SettingsReader::timeout),
        layers.value(Setting.JMH_TIMINGS, Literals::flag).orElse(false));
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
