package io.github.benchsuite.internal.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A copy of a project from {@code src/it}, which a real Maven builds. */
final class Project {
  static final Path OLDEST_MAVEN = Path.of(System.getProperty("it.oldestMaven"));
  static final Path NEWER_MAVEN = Path.of(System.getProperty("it.newerMaven"));
  static final Path MAVEN_4 = Path.of(System.getProperty("it.maven4"));

  /** A build of a few seconds is over before the optimizing compiler has paid for itself. */
  private static final String SHORT_LIVED = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmn64m";

  /** By each Maven's home, an archive of the classes that it loads. Builds start sooner with it. */
  private static final Map<Path, Path> CLASS_ARCHIVES = new ConcurrentHashMap<>();

  private final Path directory;
  private final Map<String, String> environment = new HashMap<>();
  private Path maven = OLDEST_MAVEN;

  private Project(Path directory) {
    this.directory = directory;
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("LC_ALL", "C.UTF-8");
  }

  static Project copy(String name, Path into) throws IOException {
    Path projects = Path.of(System.getProperty("it.projects"));
    for (String needed : List.of("parent", name)) {
      try (Stream<Path> files = Files.walk(projects.resolve(needed))) {
        for (Path file : files.toList()) {
          Files.copy(file, into.resolve(projects.relativize(file)));
        }
      }
    }
    return new Project(into.resolve(name));
  }

  static Project empty(Path into) throws IOException {
    return new Project(Files.createDirectory(into.resolve("My Project")));
  }

  static Project at(Path directory) {
    return new Project(directory);
  }

  Project with(Path mavenHome) {
    maven = mavenHome;
    return this;
  }

  Project withVariable(String name, String value) {
    environment.put(name, value);
    return this;
  }

  Path file(String path) {
    return directory.resolve(path);
  }

  void write(String path, String content) throws IOException {
    Files.createDirectories(file(path).getParent());
    Files.writeString(file(path), content);
  }

  /** Replaces text that the file must have. */
  void edit(String path, String from, String to) throws IOException {
    assertThat(file(path)).content(UTF_8).contains(from);
    Files.writeString(file(path), Files.readString(file(path)).replace(from, to));
  }

  /** Runs a build that must succeed, and returns what it printed. */
  String passes(String... arguments) throws Exception {
    return build(0, arguments);
  }

  /** Runs a build that must fail, and returns what it printed. */
  String fails(String... arguments) throws Exception {
    return build(1, arguments);
  }

  Process start(String... arguments) throws IOException {
    if (maven.toString().contains(" ")) {
      // Maven's script splits its options at spaces.
      return startWith("", arguments);
    }
    // Another JDK passes over the archive.
    Path archive = CLASS_ARCHIVES.computeIfAbsent(maven, Project::archiveClassesOf);
    return startWith("-XX:SharedArchiveFile=" + archive, arguments);
  }

  private static Path archiveClassesOf(Path maven) {
    Path archive = Path.of(maven + ".jsa");
    try (TempFolder folder = TempFolder.named("archive")) {
      Project library = copy("library", folder.path()).with(maven);
      library.outputOf(
          library.startWith(
              "-XX:ArchiveClassesAtExit=" + archive, "benchsuite:run", "-Dbenchsuite.only=uuid"),
          0);
      return archive;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private Process startWith(String jvmOption, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(maven.resolve("bin/mvn").toString());
    command.addAll(List.of("--batch-mode", "--global-settings", System.getProperty("it.settings")));
    command.add("-Dmaven.repo.local=" + System.getProperty("it.repository"));
    command.add("-Dbenchsuite.version=" + System.getProperty("it.version"));
    // Otherwise two builds of Maven 3.8 that fetch one file at once write to the same draft.
    command.add("-Daether.connector.resumeDownloads=false");
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log().toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("(MAVEN|BENCHSUITE|GITHUB|CI|CHANGE)_.*"));
    builder.environment().putAll(environment);
    builder
        .environment()
        .merge(
            "MAVEN_OPTS",
            SHORT_LIVED + " -Xlog:cds*=off " + jvmOption,
            (own, more) -> own + " " + more);
    return builder.start();
  }

  /** The last results of a module, where "." is the project itself. */
  Results results(String module) throws IOException {
    return Json.read(Files.readString(resultsFile(module)), Results.class);
  }

  List<String> rowNames(String module) throws IOException {
    return results(module).results().stream().map(Row::name).toList();
  }

  Comparisons comparison(String module) throws IOException {
    return Json.read(
        Files.readString(resultsFile(module).resolveSibling("comparison.json")), Comparisons.class);
  }

  /** Each as "name: verdict". */
  List<String> verdicts(String module) throws IOException {
    return comparison(module).comparisons().stream()
        .map(each -> each.subject().name() + ": " + each.verdict())
        .toList();
  }

  /** Runs git in the project's folder, and returns what it printed. */
  String git(String... arguments) {
    Program git =
        Program.run(
            directory, Map.of(), Stream.concat(Stream.of("git"), Stream.of(arguments)).toList());
    assertThat(git.succeeded()).as(git.errors()).isTrue();
    return git.output();
  }

  /** Runs the jar of a bundle in that folder, and returns what it printed. */
  String jar(int expectedExitCode, Path bundle, String... arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin/java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-jar",
            "benchsuite.jar"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(bundle.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log().toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("BENCHSUITE_") || name.equals("GITHUB_STEP_SUMMARY"));
    builder.environment().putAll(environment);
    return outputOf(builder.start(), expectedExitCode);
  }

  void commit() {
    git("add", "--all");
    git(
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "--no-gpg-sign",
        "-m",
        "A change");
  }

  Path resultsFile(String module) {
    return file(module).resolve("target/benchmarks/results.json");
  }

  private String build(int expectedExitCode, String... arguments) throws Exception {
    return outputOf(start(arguments), expectedExitCode);
  }

  /** Waits for a build that must end with the given code, and returns what it printed. */
  String outputOf(Process build, int expectedExitCode) throws Exception {
    build.waitFor(5, TimeUnit.MINUTES);
    int exitCode = build.destroyForcibly().waitFor();
    String printed = Files.readString(log());
    assertThat(exitCode)
        .as("the exit code of this build:%n%s", printed)
        .isEqualTo(expectedExitCode);
    return printed;
  }

  private Path log() {
    return directory.resolveSibling("build.log");
  }
}
