package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.TaskStats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** 4% of the tasks take 500 ms, and the score trims 5%. */
@Execution(ExecutionMode.CONCURRENT)
class TailLatencyTest {
  private static final String OF_ALL = "Latency: a\\W+100\\W+20 ms\\W+20 ms\\W+500 ms";
  private static final String TRIMMED = "Latency: a\\W+5.0%\\W+20 ms\\W+20 ms\\W+20 ms\\W+80.00";

  @Test
  void everyReportShowsTheTailAndTheScoreKeepsItsTrim(@TempDir Path folder) throws IOException {
    ChangingModule module = new ChangingModule(folder);
    module.registers(
        """
        b.task(among("a").cycles("100")
            .scoring(Scoring.of(Metric.lowerIsBetter("latencyMs", "ms", 100).weights(0, 0, 1))),
          task -> task.reportLatency(java.time.Duration.ofMillis(task.cycle() % 25 == 0 ? 500 : 20)));
        """);

    assertThat(module.run(Goal.RUN)).isEmpty();
    assertShowsBoth(module);
    assertThat(module.results().results().get(0).task().overall().metric(TaskStats.LATENCY))
        .get()
        .extracting(TaskStats.Spread::p99, TaskStats.Spread::p99All)
        .containsExactly(20.0, 500.0);

    module.runPart("1", Goal.RUN, "client=1/2");
    module.runPart("2", Goal.RUN, "client=2/2");
    assertThat(module.merge("inputs=parts").lines()).isEmpty();
    assertShowsBoth(module);

    // An older file has only the trimmed percentiles, and the samples.
    module.edit("target/benchmarks/results.json", "\"p9[59]_all\": [\\d.]+,", "");
    Path readme =
        Files.writeString(
            module.file("README.md"),
            "<!-- benchsuite:gen:start:benches -->\n<!-- benchsuite:gen:end:benches -->\n");
    module.command("docs");
    assertThat(readme).content().containsPattern(OF_ALL).containsPattern(TRIMMED);
  }

  private static void assertShowsBoth(ChangingModule module) throws IOException {
    String markdown = Files.readString(module.file("target/benchmarks/results.md"));
    String page = Files.readString(module.file("target/benchmarks/report.html"));
    assertThat(List.of(module.printed(), markdown, page.replaceAll("</?td>", " ")))
        .allSatisfy(text -> assertThat(text).containsPattern(OF_ALL).containsPattern(TRIMMED));
    assertThat(module.file("target/benchmarks/results.csv"))
        .content()
        .contains(",20000000,500000000,");
  }
}
