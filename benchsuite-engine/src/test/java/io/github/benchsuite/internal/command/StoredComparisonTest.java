package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class StoredComparisonTest {
  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
  }

  @Test
  void eachMetricIsJudgedInItsDirectionAgainstItsThreshold() throws IOException {
    save(
        """
        report("a", () -> BenchResult.of("work_s", 100).with("rows_per_sec", 100).with("tables", 1).with("lost_bytes", 0).with("old_ms", 1));
        costs("near", 100); costs("lax", 100); costs("gone", 1); costs("skipped", 1);
        """);
    module.registers(
        """
        report("a", () -> BenchResult.of("work_s", 110).with("rows_per_sec", 110).with("tables", 9).with("lost_bytes", 5).with("new_ms", 1));
        costs("near", 105); costs("lax", 114); costs("added", 1); costs("skipped", 9);
        """);

    assertThat(
            module.run(Goal.COMPARE, "method=stored", "thresholds=l*=1,la*=15%", "exclude=skipped"))
        .isEmpty();

    assertThat(module.verdicts())
        .containsExactly(
            "a work_s: regression",
            "a rows_per_sec: improvement",
            "a lost_bytes: regression",
            "a new_ms: new",
            "a old_ms: missing",
            "near work_s: unchanged",
            "lax work_s: unchanged",
            "added work_s: new",
            "gone work_s: missing");
    assertThat(module.comparison().comparisons().subList(0, 3))
        .extracting(each -> each.change().deltaPercent())
        .containsExactly(10.0, 10.0, null);
    assertThat(module.printed()).contains("Method: stored numbers.", "not measured side by side");
  }

  @Test
  void aHighThresholdStillCatchesARateThatCollapsesAndASizeThatLeavesZero() throws IOException {
    String bencher =
        """
        report("a", () -> BenchResult.of("read_per_sec", %s).with("write_per_sec", %s).with("lost_bytes", %s));
        """;
    save(bencher.formatted("1000", "1000", "0"));
    module.registers(bencher.formatted("1", "500", "5"));

    assertThat(
            module.run(
                Goal.COMPARE,
                "method=stored",
                "regressionThresholdPercent=100",
                "failOnRegression=true"))
        .contains(
            "2 results regressed",
            "Bench:a read_per_sec: -99.9% (a slowdown of 99900.0%, threshold 100%)",
            "Bench:a lost_bytes: (from 0 to 5, threshold 100%)");
  }

  @Test
  void acrossAnotherCpuATimeIsInconclusiveUnlessStoredNumbersWereAskedFor() throws IOException {
    save("report(\"a\", () -> BenchResult.of(\"work_s\", 1).with(\"file_bytes\", 1));");
    module.edit(ChangingModule.BASELINE, "\"cores\": \\d+", "\"cores\": 999");
    module.registers("report(\"a\", () -> BenchResult.of(\"work_s\", 2).with(\"file_bytes\", 2));");

    assertThat(module.run(Goal.COMPARE)).isEmpty();
    assertThat(module.verdicts())
        .containsExactly("a work_s: inconclusive", "a file_bytes: regression");
    assertThat(module.printed())
        .contains("There is no snapshot of it here", "differs in its CPU", "999 cores then");

    module.run(Goal.COMPARE, "method=stored");
    assertThat(module.verdicts())
        .containsExactly("a work_s: regression", "a file_bytes: regression");
    assertThat(module.printed()).contains("differs in its CPU");
  }

  @Test
  void aGateUsesStoredTimesOnlyWhenItIsAskedTo() throws IOException {
    save("costs(\"a\", 1);");

    assertThatThrownBy(() -> module.run(Goal.COMPARE, "failOnInconclusive=true"))
        .hasMessageContainingAll(
            "There is no snapshot of it here", "stored times of Bench:a", "set method to stored");
    assertThat(module.run(Goal.COMPARE, "failOnRegression=true", "method=stored")).isEmpty();
    assertThat(module.run(Goal.RUN, "failOnRegression=true", "compareBaseline=main")).isEmpty();
  }

  @Test
  void theGateFailsWhenEveryRowIsNew() throws IOException {
    save("costs(\"a\", 1);");
    module.registers("costs(\"renamed\", 1);");

    assertThat(module.run(Goal.COMPARE, "failOnRegression=true"))
        .contains("No row could be judged");
    assertThat(module.run(Goal.COMPARE, "failOnRegression=true", "only=renamed"))
        .contains("Every row is new", "save the baseline again");
  }

  @Test
  void askingForPairsWithoutTheOldCodeIsAnError() throws IOException {
    save("costs(\"a\", 1);");

    assertThatThrownBy(() -> module.run(Goal.COMPARE, "method=paired"))
        .hasMessageContaining("cannot be paired with");
  }

  @Test
  void theSummaryHasTheRowsTheFailedSuitesAndTheComparison() throws IOException {
    save("costs(\"a\", 1); costs(\"b\", 1);");
    module.registers("costs(\"a\", 1); report(\"b\", () -> null);");

    assertThat(module.run(Goal.COMPARE, "summaryJson=out/summary.json"))
        .contains("1 of 2 rows failed");

    Summary summary = Json.read(Files.readString(module.file("out/summary.json")), Summary.class);
    assertThat(summary.benchmarkCount()).isEqualTo(2);
    assertThat(summary.failedSuites()).containsExactly("Bench");
    assertThat(summary.comparison()).isEqualTo(module.comparison());
    assertThat(module.verdicts()).containsExactly("a work_s: unchanged", "b: failed");
  }

  /** As if on another machine, from which only the file came. */
  private void save(String benchmarks) throws IOException {
    module.registers(benchmarks);
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
    module.loseSnapshots();
  }
}
