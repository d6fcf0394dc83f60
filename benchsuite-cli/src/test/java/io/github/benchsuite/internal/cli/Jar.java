package io.github.benchsuite.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.results.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged jar, run in a folder with some more variables. */
record Jar(Path folder, Map<String, String> variables) {
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  private static final String FILE = Path.of("target/benchsuite.jar").toAbsolutePath().toString();

  /** An archive of the classes that an upload loads, with which each process starts sooner. */
  private static final String CLASS_ARCHIVE = archiveClasses();

  record Ran(int exitCode, String output, String errors) {}

  record Running(Process process, Path output, Path errors) {
    Ran await() throws Exception {
      return new Ran(process.waitFor(), Files.readString(output), Files.readString(errors));
    }

    /** Waits until it has printed something, and returns that. */
    String awaitText(String pattern) throws Exception {
      while (true) {
        boolean alive = process.isAlive();
        String printed = Files.readString(output) + Files.readString(errors);
        Matcher found = Pattern.compile(pattern).matcher(printed);
        if (found.find()) {
          return found.group();
        }
        assertThat(alive).as(printed).isTrue();
        Thread.sleep(50);
      }
    }
  }

  Jar with(String name, String value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(name, value);
    return new Jar(folder, more);
  }

  Ran run(String... arguments) throws Exception {
    return start(arguments).await();
  }

  /** Returns the output of a command that must succeed. */
  String passes(String... arguments) throws Exception {
    Ran ran = run(arguments);
    assertThat(ran.exitCode()).as(ran.errors()).isZero();
    return ran.output();
  }

  Running start(String... arguments) throws IOException {
    return startWith("-XX:SharedArchiveFile=" + CLASS_ARCHIVE, arguments);
  }

  private static String archiveClasses() {
    String archive = FILE + ".jsa";
    try (TempFolder folder = TempFolder.named("archive")) {
      Files.writeString(
          folder.path().resolve("results.json"), Resources.text("formats/1/results.json"));
      Ran ran =
          new Jar(folder.path(), Map.of("BENCHSUITE_URL", "http://localhost"))
              .startWith(
                  "-XX:ArchiveClassesAtExit=" + archive,
                  "upload",
                  "results.json",
                  "--benchmark=any",
                  "--dry-run")
              .await();
      assertThat(ran.exitCode()).as(ran.errors()).isZero();
      return archive;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private Running startWith(String jvmOption, String... arguments) throws IOException {
    // A process of a second is over before the optimizing compiler has paid for itself.
    List<String> java =
        List.of(
            JAVA_HOME.resolve("bin/java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            jvmOption,
            "-Djava.io.tmpdir=" + folder,
            "-jar",
            FILE);
    return startProgram(Stream.concat(java.stream(), Stream.of(arguments)).toList());
  }

  Running startProgram(List<String> command) throws IOException {
    Path output = Files.createTempFile(folder, "output", "");
    Path errors = Files.createTempFile(folder, "errors", "");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile());
    // The JVM would announce any options that it found there.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.endsWith("_OPTIONS") || name.startsWith("BENCHSUITE_"));
    builder
        .environment()
        .merge(
            "PATH",
            JAVA_HOME.resolve("bin").toString(),
            (path, bin) -> bin + File.pathSeparator + path);
    builder.environment().put("XDG_CONFIG_HOME", folder.toString());
    builder.environment().putAll(variables);
    return new Running(builder.start(), output, errors);
  }
}
