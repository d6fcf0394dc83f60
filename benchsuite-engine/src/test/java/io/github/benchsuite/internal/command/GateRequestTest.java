package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Typed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Execution(ExecutionMode.CONCURRENT)
class GateRequestTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # goal        | typed | command line                    | pom                           | asked
          CHECK         | false | failOnRegression=true           | skip=true                     | true
          CHECK         | false | against=git:main                | failOnRegression=true         | true
          CHECK         | false | against=                        | failOnRegression=true         | true
          CHECK         | false | failOnSkip=true                 |                               | true
          CHECK         | false | minSuccessRate=0.9              |                               | true
          CHECK         | true  |                                 |                               | true
          SCALING_GATE  | true  |                                 |                               | true
          COMPARE       | true  |                                 | failOnInconclusive=true       | true
          RUN           | true  | docsCheck=true                  |                               | true
          CHECK         | false |                                 | failOnRegression=true against=git:main | false
          CHECK         | false |                                 | nonsense=1                    | false
          CHECK         | false | against=git:main                |                               | false
          CHECK         | false | failOnRegression=false          | failOnRegression=true         | false
          CHECK         | true  | failOnRegression=true skip=true |                               | false
          COMPARE       | true  | against=git:main                |                               | false
          RUN           | true  |                                 | failOnRegression=true         | false
          SAVE_BASELINE | true  | baseline=v1                     | failOnRegression=true         | false
          """)
  void onlyTheCommandLineAsksForAGate(
      Goal goal, boolean typed, String commandLine, String pom, boolean asked) {
    List<Entry> entries =
        Stream.concat(in(Origin.Source.COMMAND_LINE, commandLine), in(Origin.Source.POM, pom))
            .toList();

    assertThat(GateRequest.isMade(goal, typed, entries, Typed.module(folder, folder)))
        .isEqualTo(asked);
  }

  @Test
  void aBlankAgainstNeverTurnsIntoTheBaselineOrIntoNoComparison() throws IOException {
    ChangingModule module = new ChangingModule(folder);
    module.registers("costs(\"a\", 1);");
    module.run(Goal.SAVE_BASELINE, "against=");

    assertThatThrownBy(() -> module.run(Goal.COMPARE, "against="))
        .hasMessageContainingAll("against was typed without a value", "the baseline main");
    assertThat(module.run(Goal.COMPARE, "against=", "baseline=main", "method=stored")).isEmpty();

    Files.writeString(module.file("nornir.toml"), "bench.fail_on_regression = true");
    assertThatThrownBy(() -> module.run(Goal.CHECK, "against="))
        .hasMessageContainingAll("against was typed without a value", "Nothing is compared");
    assertThatThrownBy(() -> module.run(Goal.RUN, "against=git:main"))
        .hasMessageContaining("Nothing is compared");
    assertThat(module.run(Goal.CHECK)).isEmpty();
  }

  private static Stream<Entry> in(Origin.Source source, String pairs) {
    return Stream.ofNullable(pairs).flatMap(all -> Typed.in(source, all.split(" ", -1)).stream());
  }
}
