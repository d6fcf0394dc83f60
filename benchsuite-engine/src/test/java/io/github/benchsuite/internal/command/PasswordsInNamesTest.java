package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.task.Attempt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Rows whose names hold a password, from one run to the next. */
@Execution(ExecutionMode.CONCURRENT)
class PasswordsInNamesTest {
  private static final String TWO_LOGINS =
      """
      b.task(among("db://ann:%s@host", "db://ann:%s@host").flag("url", "db?password=hunter-0")
          .scoring(Scoring.of(Metric.lowerIsBetter("length", "", 1))),
        task -> {
          task.reportLatency(java.time.Duration.ofMillis(1));
          task.measure("length", task.participant().name().length());
        });
      """;

  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) {
    module = new ChangingModule(folder);
  }

  @Test
  void aBaselineWithPasswordsInClearMatchesItsRowsAndLosesThemWhenItIsSaved() throws IOException {
    module.registers(TWO_LOGINS.formatted("hunter-1", "hunter-22"));
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
    module.edit(ChangingModule.BASELINE, "\\*{3}@host#2", "hunter-22@host");
    module.edit(ChangingModule.BASELINE, "\\*{3}", "hunter-1");

    module.registers(TWO_LOGINS.formatted("rotate-1", "rotate-22"));
    assertThat(module.run(Goal.COMPARE, "method=stored")).isEmpty();
    assertThat(module.verdicts())
        .contains(
            "job/db://ann:***@host length: unchanged", "job/db://ann:***@host#2 length: unchanged");

    assertThat(module.run(Goal.SAVE_BASELINE, "provider=db://ann:rotate-22@host")).isEmpty();
    assertThat(module.records("job"))
        .extracting(Attempt::participant)
        .containsExactly("db://ann:***@host#2");
    assertThat(module.file(ChangingModule.BASELINE)).content().doesNotContain("hunter", "rotate");
    assertThat(module.baseline().results())
        .extracting(row -> row.metrics().get("length"))
        .containsExactly(22.0, 23.0);
  }

  @Test
  void importedParametersLoseTheirPasswordsAndInnocentOnesStay() throws IOException {
    String result =
        """
        {"benchmark": "demo.Db.open", "mode": "avgt", "params": {"password": "%s", "token": "NAME", "url": "%s"},
         "primaryMetric": {"score": 1, "scoreUnit": "ms/op"}}
        """;
    Files.writeString(
        module.file("jmh.json"),
        List.of(
                result.formatted("hunter", "db://a:1"),
                result.formatted("hunter-2", "db://a:1"),
                result.formatted("8", "db?pwd=hunter"))
            .toString());

    module.importFiles("inputs=jmh.json");

    assertThat(module.results().results())
        .extracting(Row::benchmarkId)
        .containsExactly(
            "Db:open@password=***@token=NAME@url=db://a:1",
            "Db:open@password=***#2@token=NAME@url=db://a:1",
            "Db:open@password8@token=NAME@url=db?pwd=***");
    assertThat(module.file("target/benchmarks/results.json")).content().doesNotContain("hunter");
  }
}
