package io.github.benchsuite.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.cli.Jar.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
    assertThat(
            new Jar(folder, Map.of())
                .startProgram(List.of("sh", "-c", commands.output()))
                .await()
                .output()
                .lines())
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
      upload                                | Set BENCHSUITE_URL
      serve                                 | with --data DIR or --db
      serve --db jdbc:postgresql://h?p=SECRET | not one for PostgreSQL
          serve --database x?password=SECRET    | Unknown option
      admin list-keys --data absent         | absent holds no database
      runs                                  | Choose from: list, show
      benchmarks list                       | No server is named
      benchmarks list --url localhost:80    | Write it like https://
      auth status --url http://localhost    | There is no key
      """)
  void aMistakeExitsWith1AndNoStackTrace(String command, String cause) throws Exception {
    Ran ran = jar(command.split(" ", -1));

    assertThat(ran.exitCode()).isEqualTo(1);
    assertThat(ran.errors()).contains(cause).doesNotContain("Exception", "SECRET");
  }

  @Test
  void helpListsTheSettings() throws Exception {
    assertThat(jar("run", "--help").output()).contains("--fail-on-regression", "95%", "${NAME}");
  }

  private Ran jar(String... arguments) throws Exception {
    return new Jar(folder, Map.of()).run(arguments);
  }
}
