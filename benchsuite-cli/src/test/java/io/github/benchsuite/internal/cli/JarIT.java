package io.github.benchsuite.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the jar does without a bundle. The plugin's tests run it in one. */
class JarIT {
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  private static final String JAR = Path.of("target/benchsuite.jar").toAbsolutePath().toString();

  private record Ran(int exitCode, String output, String errors) {}

  @TempDir Path folder;

  @BeforeEach
  void writeAWorkload() throws IOException {
    Files.writeString(
        folder.resolve("my load.yaml"),
        """
        scenarios:
          default: run driver=stdout cycles=3
        bindings:
          odd: Mul(2L); Add(1L);
          key: HashRange(${KEYS:-65})
        """);
  }

  @Test
  void theStdoutDriverPrintsTheBindingsAndNothingElse() throws Exception {
    assertThat(jar("run", "workload=my load", "--cycles", "32..+1"))
        .isEqualTo(new Ran(0, "odd=65 key=11\n", ""));
    assertThat(jar("run", "--split-cycles", "driver=stdout", "cycles=4", "--client=2/2"))
        .isEqualTo(
            new Ran(
                0,
                "cycle=2\ncycle=3\n",
                "The workload has cycles 0..4 (client 2/2 by splitCycles: 2 cycles, 2..4).\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"split_bindings=true", "--split-strides", "split_cycles=1/9"})
  @EnabledOnOs(OS.LINUX)
  void theCommandsOfSplitTogetherPrintWhatTheLogicalOneDoes(String method) throws Exception {
    Ran whole = jar("run", "workload=my load.yaml", "cycles=7..${END:-30}", "stride=4");
    Ran commands =
        jar(
            "split",
            "--clients",
            "3",
            "run",
            "workload=my load.yaml",
            "cycles=7..${END:-30}",
            "stride=4",
            method);

    assertThat(commands.output()).hasLineCount(3).contains("${END:-30}");
    assertThat(start(List.of("sh", "-c", commands.output())).output().lines())
        .hasSize(23)
        .containsExactlyInAnyOrderElementsOf(whole.output().lines().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      rnu                                   | Did you mean "run"?
      run                                   | There is no bundle here
      run stdout                            | "stdout" is no setting
      run --cycles                          | --cycles needs a value
      run -x                                | Unknown option: '-x'
      run driver=stdout                     | Give it some, such as cycles=5
      run driver=stdout cycles=1 --strdie 2 | Did you mean "stride"?
      run cycles=1 --cycles=2               | cycles is also set
      split run                             | Set clients
      merge                                 | merge needs inputs
      merge @absent                         | there are no results at @absent
      """)
  void aMistakeExitsWith1AndNoStackTrace(String command, String cause) throws Exception {
    Ran ran = jar(command.split(" ", -1));

    assertThat(ran.exitCode()).isEqualTo(1);
    assertThat(ran.errors()).contains(cause).doesNotContain("Exception");
  }

  @Test
  void helpListsTheSettings() throws Exception {
    assertThat(jar("run", "--help").output()).contains("--fail-on-regression", "95%", "${NAME}");
  }

  private Ran jar(String... arguments) throws Exception {
    return start(
        Stream.concat(
                Stream.of(JAVA_HOME.resolve("bin/java").toString(), "-jar", JAR),
                Stream.of(arguments))
            .toList());
  }

  private Ran start(List<String> command) throws Exception {
    Path output = folder.resolve("output");
    Path errors = folder.resolve("errors");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile());
    // The JVM would announce any options that it found there.
    builder.environment().keySet().removeIf(name -> name.endsWith("_OPTIONS"));
    builder
        .environment()
        .merge(
            "PATH",
            JAVA_HOME.resolve("bin").toString(),
            (path, bin) -> bin + File.pathSeparator + path);
    return new Ran(builder.start().waitFor(), Files.readString(output), Files.readString(errors));
  }
}
