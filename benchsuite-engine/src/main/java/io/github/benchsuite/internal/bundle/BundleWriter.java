package io.github.benchsuite.internal.bundle;

import io.github.benchsuite.internal.baseline.BaselineFile;
import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.files.TextFile;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.git.GitState;
import io.github.benchsuite.internal.host.BuildOutput;
import io.github.benchsuite.internal.host.ClasspathEntry;
import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.oldcode.CleanBuilds;
import io.github.benchsuite.internal.oldcode.Snapshots;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.ConfigFile;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Locations;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.SecretVariables;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Copies a module's code, settings and baselines into a folder, beside the executable jar. */
public final class BundleWriter {
  /** The bundle has places of its own for these. */
  private static final Set<Setting<?>> MOVED =
      Set.of(
          Setting.CONFIG_FILE,
          Setting.WORKLOAD,
          Setting.BASELINE_DIRECTORY,
          Setting.OUTPUT_DIRECTORY,
          Setting.SKIP);

  private static final String LIBRARIES = "lib";

  private final ModuleLayout module;
  private final Locations locations;
  private final Console console;
  private final Path folder;
  private final BundleFolder contents;
  private final SecretVariables variables = new SecretVariables();

  public BundleWriter(ModuleLayout module, Locations locations, Console console) {
    this.module = module;
    this.locations = locations;
    this.console = console;
    this.folder = locations.outputDirectory().resolve("bundle").normalize();
    this.contents = new BundleFolder(folder);
  }

  /**
   * Returns the classpath to bundle. A bundle may be asked for any verdict, so it must be clean.
   */
  public List<Path> cleanClasspath(ModuleCode code) {
    BuildOutput output = code.output();
    Secrets secrets = new Secrets(System.getenv(), Settings.Expanded.NOTHING);
    CleanBuilds copies =
        new CleanBuilds(module, code.builds(), locations.outputDirectory(), secrets, console);
    return output == BuildOutput.CLEAN ? code.classpath() : copies.ofWorkTree(output).classpath();
  }

  /** Replaces the earlier bundle. What the user or a run has added to its folder stays. */
  public void write(
      List<Entry> entries,
      List<Path> classpath,
      List<String> installedSiblings,
      Harness harness,
      Path jar) {
    try {
      contents.clear();
      copy(jar, Bundle.JAR);
      List<String> copies = new ArrayList<>();
      for (Path entry : classpath) {
        // Names repeat, as that of each sibling's folder of classes does.
        copies.add(copy(entry, LIBRARIES + "/" + copies.size() + "/" + entry.getFileName()));
      }
      if (locations.configFile().isPresent()) {
        copyWithoutSecrets(locations.configFile().get(), ConfigFile.DEFAULT_NAME);
      }
      copyBaselines();
      Bundle bundle =
          new Bundle(
              module.artifactId(),
              !module.directory().equals(module.reactorRoot()),
              installedSiblings,
              GitState.orWarn(
                  () ->
                      GitState.of(
                          module.directory(),
                          locations.baselineDirectory(),
                          locations.historyDirectory()),
                  console),
              copies,
              new Bundle.Jars(
                  copyOurs(harness.runtime()), copyOurs(harness.agent()), copyOurs(harness.jmh())),
              copyWorkload(),
              baselines(),
              settingsOfThePom(entries));
      AtomicFile.write(contents.claim(Bundle.MANIFEST), Json.write(bundle));
    } catch (IOException e) {
      throw new UserError("write the bundle " + module.show(folder), e);
    }
    variables.notes().forEach(console::warn);
    console.info(
        "Wrote "
            + module.show(folder)
            + ". In a copy of it, run: java -jar "
            + Bundle.JAR
            + " run");
  }

  private List<Bundle.Saved> settingsOfThePom(List<Entry> entries) {
    Map<Setting<?>, List<Entry>> bySetting = new LinkedHashMap<>();
    for (Entry entry : entries) {
      if (entry.origin().source() != Origin.Source.COMMAND_LINE) {
        bySetting
            .computeIfAbsent(entry.setting().orElseThrow(), any -> new ArrayList<>())
            .add(entry);
      }
    }
    bySetting.keySet().stream()
        .filter(BundleWriter::staysBehind)
        .forEach(setting -> console.warn("The bundle leaves out the pom's " + setting.key() + "."));
    bySetting.keySet().removeIf(setting -> staysBehind(setting) || MOVED.contains(setting));
    return bySetting.values().stream()
        .flatMap(List::stream)
        .map(variables::in)
        .map(Bundle.Saved::of)
        .toList();
  }

  private static boolean staysBehind(Setting<?> setting) {
    return setting.has(Setting.Trait.LOCAL) || setting.has(Setting.Trait.BUILD_TOOL);
  }

  private Optional<String> copyWorkload() throws IOException {
    if (locations.workloadFile().isEmpty()) {
      return Optional.empty();
    }
    Path file = locations.workloadFile().get();
    return Optional.of(
        copyWithoutSecrets(file, placeOf(file).orElse(String.valueOf(file.getFileName()))));
  }

  private String baselines() {
    return placeOf(locations.baselineDirectory()).orElse(ComparisonSettings.BASELINES);
  }

  /** The path that it has in the module or the project, by which the nornir.toml may name it. */
  private Optional<String> placeOf(Path file) {
    return Stream.of(module.directory(), module.reactorRoot())
        .filter(file::startsWith)
        .findFirst()
        .map(top -> top.relativize(file).toString().replace(File.separatorChar, '/'));
  }

  /**
   * With the code that each measured, where that is at hand, so that the bundle can pair with it.
   */
  private void copyBaselines() throws IOException {
    if (!Files.isDirectory(locations.baselineDirectory())) {
      return;
    }
    Snapshots here = new Snapshots(module.directory());
    Snapshots there = new Snapshots(folder);
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(locations.baselineDirectory(), "*.json")) {
      for (Path file : files) {
        try {
          Results baseline = ResultsFile.read(file, module.show(file));
          for (Run run : baseline.runs()) {
            String key = Snapshots.keyOfRun(run.id());
            here.find(key).ifPresent(code -> there.keep(key, code));
          }
          // The file itself may have a password in clear.
          BaselineFile.at(folder.resolve(baselines()).resolve(file.getFileName()))
              .write(Json.write(baseline));
        } catch (ResultsFile.Damaged e) {
          console.warn(e.getMessage() + " The bundle leaves it out.");
        }
      }
    }
  }

  private String copyWithoutSecrets(Path file, String place) throws IOException {
    String shownName = module.show(file);
    AtomicFile.write(
        contents.claim(place), variables.inFile(TextFile.readWhole(file, shownName, 1), shownName));
    return place;
  }

  private String copyOurs(Path jar) throws IOException {
    return copy(jar, LIBRARIES + "/" + jar.getFileName());
  }

  private String copy(Path source, String place) throws IOException {
    new ClasspathEntry(source).copyTo(contents.claim(place));
    return place;
  }
}
