package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.host.Failures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A row that was judged excuses no other that both sides have. */
@Execution(ExecutionMode.CONCURRENT)
class UnjudgedRowTest {
  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) {
    module = new ChangingModule(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"paired", "stored"})
  void aGateFailsForEachRowThatItCouldNotJudgeAndSoDoesItsMerge(String method) throws IOException {
    String both =
        """
        report("fine", () -> BenchResult.of("latencyMs", 1).with("rows", 7).with("%s_ms", 1));
        report("undirected", () -> BenchResult.of("speed", 1));
        report("renamed", () -> BenchResult.of("%1$s_ms", 1));
        """;
    save(both.formatted("old") + "costs(\"other-kind\", 1); costs(\"gone\", 1);");
    module.registers(
        both.formatted("new")
            + """
            b.measure("other-kind", () -> 1).singleShot();
            report("added", () -> BenchResult.of("speed", 1));
            """);

    assertThat(module.runPart("1", Goal.COMPARE, "method=" + method)).isEmpty();
    assertThat(module.printed()).contains("inconclusive, NOT JUDGED");

    Failures merged = module.merge("inputs=parts", "failOnRegression=true");
    assertThat(merged.faulty()).isTrue();
    assertThat(String.join("\n", merged.lines()))
        .contains(
            "4 results could not be judged against the baseline main.",
            "Bench:undirected: It is not judged, because none of its metrics has a direction: speed.",
            "lowerIsBetter",
            "Bench:renamed old_ms: The two sides share no metric",
            "Bench:other-kind: The old benchmark of this id was of another kind")
        .doesNotContain("Bench:fine", "Bench:added", "Bench:gone");
  }

  @Test
  void aScoredMetricWithoutSamplesIsNotJudged() throws IOException {
    String task =
        """
        b.task(among("up").scoring(Scoring.of(Metric.lowerIsBetter("putMs", "ms", 9))), task -> {
          task.reportLatency(java.time.Duration.ofMillis(1));
          task.measure("%s", 1);
        });
        """;
    save(task.formatted("putMs"));
    module.registers(task.formatted("getMs"));

    assertThat(module.run(Goal.COMPARE, "failOnRegression=true"))
        .contains("Bench:job/up putMs: The benchmark measured this metric on the old code");
  }

  private void save(String benchmarks) throws IOException {
    module.registers(benchmarks);
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
  }
}
