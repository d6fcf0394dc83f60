package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.TaskStats;
import io.github.benchsuite.internal.scoring.Scorer;
import io.github.benchsuite.internal.task.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Task benchmarks in real forks. */
@Execution(ExecutionMode.CONCURRENT)
class TaskRunTest {
  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
  }

  @Test
  void eachParticipantGetsARowAndEachTaskARecordAndOnCompleteGetsThemAll() throws IOException {
    module.registers(
        """
        b.task(among("a", "b").phase("cold", 1).phase("warm", 2).groupBy(TaskOrder.ROUND).flag("ms", "1").dimension("region", "eu")
            .scoring(Scoring.of(Metric.lowerIsBetter("latencyMs", "ms", 100)))
            .onComplete(outcome -> Files.writeString(Path.of("done"), outcome.runId() + outcome.dashboardUrl().isPresent() + outcome.records().keySet() + outcome.records().get("b").size(), StandardOpenOption.CREATE_NEW)),
          task -> task.reportLatency(java.time.Duration.ofMillis(Long.parseLong(task.flag("ms")) * (task.taskIndex() + 1))));
        """);

    assertThat(module.run(Goal.RUN, "flag.ms=10")).isEmpty();

    assertThat(module.records("job"))
        .extracting(
            record ->
                record.participant()
                    + record.taskIndex()
                    + Values.toPlain(record.data().get("phase")))
        .containsExactly("a0cold", "b0cold", "a1warm", "b1warm", "a2warm", "b2warm");
    Row row = module.results().results().get(1);
    assertThat(row)
        .extracting(Row::benchmarkId, Row::kind, Row::metrics)
        .containsExactly(
            "Bench:job/b",
            Row.Kind.TASK,
            Map.of("success_rate", 1.0, "composite_score", 80.0, "latencyMs", 20.0));
    assertThat(row.timing().meanTimeNs()).isEqualTo(20e6);
    assertThat(row.task().dimensions()).isEqualTo(Map.of("region", Values.of("eu")));
    assertThat(row.task().groups())
        .extracting(group -> group.standing().compositeScore())
        .containsExactly(90.0, 75.0);
    assertThat(module.file("done")).hasContent(row.runId() + "false[a, b]3");
  }

  @Test
  void onScoreWinsAndAReaderCanMakeItsScoreAgain() throws IOException {
    module.registers(
        """
        b.task(among("a").iterations(4)
            .onScore(() -> Scoring.of(Metric.higherIsBetter("rate", "/s", 0, 100).valueFrom(task -> 10 * (Long) task.data().get("n"))))
            .scoring(Scoring.of(Metric.lowerIsBetter("n", "", 1))),
          task -> task.measure("n", 6 / task.taskIndex()));
        """);

    assertThat(module.run(Goal.RUN)).isEmpty();

    TaskResult stored = module.results().results().get(0).task();
    TaskStats stats = stored.overall();
    assertThat(stats.compositeScore()).isEqualTo(22.5);
    assertThat(
            Scorer.stats(
                    Optional.of(stored.scoring()),
                    stats.tasks(),
                    stats.passed(),
                    Map.of("rate", stats.metric("rate").orElseThrow().values()))
                .compositeScore())
        .isEqualTo(22.5);
  }

  @Test
  void failedTasksAreDataUntilNonePassesOrTooFew() throws IOException {
    module.registers(
        """
        b.task(among("good", "bad").iterations(4), task -> {
          if (task.taskIndex() == 0 || task.participant().name().equals("bad")) throw new java.io.IOException("down");
        });
        """);

    assertThat(module.run(Goal.RUN)).isEmpty();
    assertThat(module.printed())
        .contains("Bench:job/good: 1 of 4 tasks did not pass: 1 with java.io.IOException.");
    assertThat(module.run(Goal.RUN, "minSuccessRate=75%"))
        .contains("Bench:job/bad is below the minSuccessRate of 0.75")
        .doesNotContain("job/good");
    assertThat(module.run(Goal.RUN, "provider=bad"))
        .contains("Bench:job/bad measured nothing.", "java.io.IOException: down");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Runtime.getRuntime().halt(3) | 5m  | FAILED  | exit code 3
      System.exit(0)               | 5m  | FAILED  | called System.exit
      sleep(600_000)               | 5s  | TIMEOUT | in Bench.sleep(
      """)
  void whatWasFinishedBeforeACrashIsKept(
      String crash, String timeout, Row.Status status, String cause) throws IOException {
    module.registers(
        "b.task(among(\"a\", \"b\").iterations(3), task -> { task.log().info(\"here\"); if (task.participant().name().equals(\"b\") && task.taskIndex() == 2) "
            + crash
            + "; });");

    assertThat(module.run(Goal.RUN, "timeout=" + timeout)).contains(cause, "job.jsonl");

    assertThat(module.records("job")).hasSize(5);
    assertThat(module.file("target/benchmarks/tasks/job.log")).content().contains("INFO  b#2 here");
    assertThat(module.results().results())
        .extracting(Row::status, row -> row.task().overall().tasks())
        .containsExactly(tuple(Row.Status.OK, 3L), tuple(status, 2L));
  }

  @Test
  void anOnCompleteThatThrowsFailsTheRowsAndLosesNothing() throws IOException {
    module.registers(
        "b.task(among(\"a\").onComplete(outcome -> Integer.parseInt(\"x\")), task -> {});");

    assertThat(module.run(Goal.RUN)).contains("Bench:job/a threw java.lang.NumberFormatException");
    assertThat(module.records("job")).hasSize(1);
  }

  @Test
  void aParticipantWithoutItsVariablesIsSkippedAndAllOfThemLoudly() throws IOException {
    module.registers("b.task(among(\"$s3\", \"$gcs\"), task -> {});");

    assertThat(module.run(Goal.RUN, "environment=s3_URL=x;gcs_URL=", "failOnSkip=true")).isEmpty();
    assertThat(module.results().results())
        .extracting(Row::status, Row::error)
        .containsExactly(
            tuple(Row.Status.OK, null),
            tuple(Row.Status.SKIPPED, "was skipped, because its environment lacks gcs_URL."));
    module.run(Goal.SAVE_BASELINE, "environment=s3_URL=x");
    assertThat(module.run(Goal.COMPARE, "failOnRegression=true")).isEmpty();
    assertThat(module.printed()).contains("[STDERR] Bench:job SKIPPED every participant");
    assertThat(module.run(Goal.RUN, "failOnSkip=true"))
        .isEqualTo("Bench:job was skipped, which failOnSkip forbids.");
    assertThat(module.run(Goal.RUN, "requiredResults=job/s3"))
        .isEqualTo("Bench:job/s3 was skipped, which requiredResults forbids.");
  }

  @Test
  void theLogObeysItsLevelAndNoFileHoldsASecret() throws IOException {
    module.registers(
        """
        b.task(among("a").iterations(2).flag("api-token", ""), task -> {
          String secrets = System.getenv("MY_PASSWORD") + " " + task.flag("api-token");
          task.log().info("quiet");
          System.out.println(secrets);
          task.log().warn("loud\\nERROR forged", Map.of("url", secrets));
          task.measure("url", List.of(secrets));
          if (task.taskIndex() == 0) throw new TaskError("DENIED", secrets);
        });
        """);

    module.run(
        Goal.RUN,
        "environment=BENCHMARK_LOG_LEVEL=Warning;MY_PASSWORD=hunter-1",
        "flag.api-token=hunter-2");

    assertThat(module.file("target/benchmarks/tasks/job.log"))
        .content()
        .contains("WARN  a#0 loud\n    ERROR forged {\"url\":\"*** ***\"}")
        .doesNotContain("quiet");
    try (Stream<Path> files = Files.walk(module.file("target/benchmarks"))) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("hunter"));
    }
    assertThatThrownBy(() -> module.run(Goal.RUN, "environment=BENCHMARK_LOG_LEVEL=loud"))
        .hasMessageContaining("BENCHMARK_LOG_LEVEL cannot be \"loud\"");
  }

  @Test
  void aValueThatHappensToBeASecretIsStillScoredAndASizeIsNoSecret() throws IOException {
    module.registers(
        """
        b.task(among("a").flag("key-size", "1000000").dimension("db", System.getenv("DB_PASSWORD"))
            .scoring(Scoring.of(Metric.lowerIsBetter("latencyMs", "ms", 1)).requireData("backend", "postgres")),
          task -> task.measure("backend", "postgres"));
        """);

    assertThat(module.run(Goal.RUN, "environment=DB_PASSWORD=postgres")).isEmpty();
    assertThat(module.results().results().get(0).task())
        .extracting(task -> task.setup().flags(), TaskResult::dimensions)
        .containsExactly(Map.of("key-size", "1000000"), Map.of("db", Values.of("***")));
  }

  @Test
  void aFunctionSeesOnlyTasksThatPassedAndIfItThrowsTheRecordIsKept() throws IOException {
    module.registers(
        """
        b.task(among("a").iterations(3).scoring(Scoring.of(Metric.lowerIsBetter("x", "", 1).valueFrom(task -> task.data().get("none").hashCode())).requireData("ok", true)),
          task -> task.measure("ok", task.taskIndex() > 0));
        """);

    assertThat(module.run(Goal.RUN)).contains("threw java.lang.NullPointerException");
    assertThat(module.records("job")).hasSize(2);
  }

  @Test
  void pairsInWhichNoTaskPassesAreNoPass() throws IOException {
    module.registers("b.task(among(\"a\"), task -> Files.createFile(Path.of(\"once\")));");
    module.run(Goal.SAVE_BASELINE);
    Files.delete(module.file("once"));

    assertThat(module.run(Goal.COMPARE, "measureUntouched=true"))
        .contains("Bench:job/a passed no task in its pairs", "FileAlreadyExistsException");
  }

  @Test
  void aParticipantThatIsDownKeepsItsBaselineAndIsNeverUnchanged() throws IOException {
    module.registers(
        "b.task(among(\"a\", \"b\"), task -> { task.reportLatency(java.time.Duration.ofMillis(1)); if (Files.exists(Path.of(task.participant().name()))) throw new Error(); });");
    module.run(Goal.SAVE_BASELINE);
    Files.createFile(module.file("b"));

    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
    assertThat(module.baseline().results()).hasSize(2).noneMatch(Row::passedNoTask);
    assertThat(module.run(Goal.COMPARE, "requiredResults=job/b"))
        .isEqualTo("Bench:job/b passed no task, which requiredResults forbids.");
    assertThat(module.verdicts()).endsWith("job/b success_rate: inconclusive");
    assertThat(module.comparison().with(Comparison.Concern.NOT_JUDGED))
        .extracting(each -> each.subject().name())
        .containsExactly("job/b");
  }

  @Test
  void namesThatVaryWithoutEndStopTheBenchmark() throws IOException {
    module.registers(
        "b.task(among(\"a\").iterations(1_000_000), task -> task.step(\"get \" + task.taskIndex(), () -> 1));");

    assertThat(module.run(Goal.RUN)).contains("over 1,000 names of steps");
  }

  @ParameterizedTest
  @ValueSource(strings = {"paired", "stored"})
  void latencySuccessAndScoredMediansAreJudgedAndTheScoreIsNot(String method) throws IOException {
    String task =
        """
        b.task(among("a", "$s3").iterations(4).scoring(Scoring.of(Metric.higherIsBetter("rate", "/s", 0, 100)))
            .onComplete(outcome -> Files.writeString(Path.of("done"), "x", StandardOpenOption.CREATE, StandardOpenOption.APPEND)),
          task -> {
            task.reportLatency(java.time.Duration.ofMillis(%1$d));
            task.measure("rate", %1$d);
            task.measure("unscored", %1$d);
            if (task.taskIndex() < %1$d / 20) throw new IllegalStateException();
          });
        """;
    module.registers(String.format(Locale.ROOT, task, 10));
    module.run(Goal.SAVE_BASELINE);
    module.registers(String.format(Locale.ROOT, task, 20));

    assertThat(module.run(Goal.COMPARE, "method=" + method, "failOnRegression=true"))
        .contains("2 results regressed");

    assertThat(module.verdicts())
        .containsExactly(
            "job/a: regression", "job/a success_rate: regression", "job/a rate: improvement");
    assertThat(module.printed()).contains("Bench:job/s3 is not judged");
    assertThat(module.file("done")).hasContent("xx");
    assertThat(module.records("job")).hasSize(4);
  }

  @Test
  void aBaselineKeepsTheRowsOfOtherProvidersShapesAndSkippedParticipants() throws IOException {
    module.registers(
        "b.task(among(\"a\", \"b\", \"$s3\").shape(\"burst\", TaskShape.of(\"burst\")), task -> task.reportLatency(java.time.Duration.ofMillis(1)));");

    module.run(Goal.SAVE_BASELINE, "environment=s3_URL=x");
    module.run(Goal.SAVE_BASELINE, "provider=a", "shape=burst");
    module.run(Goal.SAVE_BASELINE);

    assertThat(module.baseline().results())
        .allMatch(row -> row.status() == Row.Status.OK)
        .extracting(Row::name)
        .containsExactly("job/a", "job/b", "job/s3", "burst/a");
    module.run(Goal.COMPARE, "provider=a", "shape=burst");
    assertThat(module.verdicts())
        .containsExactly("burst/a: unchanged", "burst/a success_rate: unchanged");
    module.run(Goal.COMPARE, "provider=a", "iterations=2", "method=stored");
    assertThat(module.verdicts())
        .containsExactly("job/a: inconclusive", "job/a success_rate: inconclusive");
  }
}
