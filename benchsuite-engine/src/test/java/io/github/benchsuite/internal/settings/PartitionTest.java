package io.github.benchsuite.internal.settings;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.workload.Range;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartitionTest {
  @ParameterizedTest
  @CsvSource({
    "1000, 0, 1000",
    "500..1000, 500, 1000",
    "500 .. +100, 500, 600",
    "1.5M, 0, 1500000",
    "1e6, 0, 1000000",
    "1k..1.5K, 1000, 1500",
    "1B..2G, 1000000000, 2000000000",
    "1T, 0, 1000000000000"
  })
  void cyclesAreACountOrARange(String typed, long start, long end) {
    assertThat(WorkloadSettings.cycles(typed)).isEqualTo(new Range(start, end));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cycles=1000..500                  | It is reversed
      cycles=5..5                       | leaves out its end
      cycles=1.5                        | whole number
      cycles=-5..5                      | whole number from 0
      cycles=1,000                      | a count or a range
      cycles=5..                        | a count or a range
      cycles=1e19                       | to 9223372036854775807
      cycles=9223372036854775800..+100  | overflows
      client=0/7                        | counted from 1, so use 1/7 to 7/7
      splitCycles=8/7                   | counted from 1, so use 1/7 to 7/7
      shard=2                           | such as 3/7
      shard=1/0                         | from 1 to
      stride=0                          | whole number from 1
      rate=0                            | cycles a second
      startAt=2030-01-31T12:00:00       | with its zone
      """)
  void aMistakeIsNamed(String setting, String cause) {
    assertThatThrownBy(() -> Typed.settings(setting))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      only=x                             | X=y                                              | 1/1 | STRIDES 1/1
      only=x                             | BENCHSUITE_CLIENT=3/7                            | 3/7 | BINDINGS 3/7
      only=x                             | BENCHSUITE_CLIENT_INDEX=0 BENCHSUITE_CLIENT_COUNT=2 | 1/2 | BINDINGS 1/2
      client=2/4                         | BENCHSUITE_CLIENT=3/7                            | 2/4 | BINDINGS 2/4
      splitCycles=TRUE                   | BENCHSUITE_CLIENT=3/7                            | 3/7 | CYCLES 3/7
      splitCycles=2/4                    | BENCHSUITE_CLIENT=3/7                            | 2/4 | CYCLES 2/4
      splitCycles=2/4 splitStrides=1/4   | X=y                                              | 1/4 | STRIDES 1/4
      splitBindings=true splitStrides=1/4 | BENCHSUITE_CLIENT=3/7                           | 3/7 | BINDINGS 3/7
      splitBindings=true splitCycles=1/4 | X=y                                              | 1/4 | BINDINGS 1/4
      splitBindings=false                | BENCHSUITE_CLIENT=3/7                            | 3/7 | STRIDES 1/1
      shard=2/4                          | X=y                                              | 1/1 | STRIDES 1/1
      """)
  void aSettingBeatsTheEnvironmentAndBindingsBeatTheOtherMethods(
      String typed, String variables, String client, String split) {
    Partition partition = read(typed, variables).selection().tasks().partition();

    assertThat(partition.client()).hasToString(client);
    assertThat(partition.split().method() + " " + partition.split().client()).isEqualTo(split);
  }

  @Test
  void severalMethodsWarnAndHalfAnIndexIsAnError() {
    assertThat(read("splitCycles=1/2 splitStrides=1/2", "X=y").warnings())
        .containsExactly(
            "splitStrides and splitCycles are set together, and only the first counts.");
    assertThatThrownBy(() -> read("only=x", "BENCHSUITE_CLIENT_INDEX=1"))
        .hasMessageContaining("Set both");
    assertThatThrownBy(() -> read("only=x", "BENCHSUITE_CLIENT_INDEX=2 BENCHSUITE_CLIENT_COUNT=2"))
        .hasMessageContaining("from 0 to 1");
  }

  private static Settings read(String typed, String variables) {
    Path nowhere = Path.of("no-such-folder").toAbsolutePath();
    return SettingsReader.read(
            Typed.onCommandLine(typed.split(" ", -1)),
            Typed.module(nowhere, nowhere),
            Stream.of(variables.split(" ", -1))
                .map(pair -> pair.split("=", 2))
                .collect(toMap(pair -> pair[0], pair -> pair[1])))
        .orElseThrow();
  }
}
