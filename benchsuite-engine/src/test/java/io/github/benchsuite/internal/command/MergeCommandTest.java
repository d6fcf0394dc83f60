package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.merge.ExpectedModules;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Parts that real forks made, and their merging. */
@Execution(ExecutionMode.CONCURRENT)
class MergeCommandTest {
  private static final String WORKLOAD =
      """
      b.task(among("a", "$s3").cycles("20").stride(10)
          .scoring(Scoring.of(Metric.lowerIsBetter("latencyMs", "ms", 1000).weights(0.5, 0, 0.5)).groupBy("half")),
        task -> {
          if (Files.exists(Path.of("crash"))) System.exit(1);
          task.reportLatency(java.time.Duration.ofMillis(task.cycle() * task.cycle() + 1));
          task.measure("half", task.cycle() / 10);
          if (task.cycle() == 3) throw new TaskError("THREE", "Not three");
        });
      """;

  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
  }

  @Test
  void clientsMergeToWhatOneProcessWouldHaveFound() throws IOException {
    module.registers(WORKLOAD);
    module.run(Goal.RUN);
    Row whole = module.results().results().get(0);
    for (int client = 1; client <= 3; client++) {
      assertThat(
              module.runPart(
                  "" + client, Goal.RUN, "client=" + client + "/3", "requiredResults=job/a"))
          .isEmpty();
    }

    assertThat(module.merge("inputs=parts/*")).isEqualTo(Failures.NONE);
    // What it wrote is no obstacle the next time.
    assertThat(module.merge("inputs=**/results.json")).isEqualTo(Failures.NONE);

    assertThat(module.results().runs()).hasSize(3);
    assertThat(module.results().results())
        .extracting(Row::status)
        .containsExactly(Row.Status.OK, Row.Status.SKIPPED);
    Row merged = module.results().results().get(0);
    assertThat(merged.timing()).isEqualTo(whole.timing());
    assertThat(merged.task())
        .usingRecursiveComparison()
        .comparingOnlyFields("setup", "overall", "groups", "errors", "firstError", "approximate")
        // An encoded histogram also says how far it has grown, which depends on the order of its
        // samples.
        .ignoringFieldsMatchingRegexes(".*histogram")
        .isEqualTo(whole.task());
    assertThat(merged.warnings())
        .containsAll(whole.warnings())
        .noneMatch(warning -> warning.contains("no cycles"));
  }

  @Test
  void aGapAnOverlapAndAnotherDefinitionAreRefusedAndARerunMends() throws IOException {
    module.registers(WORKLOAD);
    module.runPart("1", Goal.RUN, "client=1/2", "provider=a");
    assertRefused("Bench:job/a: there is a gap, since no part is of client 2/2.");

    module.runPart("2", Goal.RUN, "client=2/2", "provider=a", "cycles=30");
    assertRefused(
        "parts/1/results.json and parts/2/results.json have different definitions. They differ in their cycles.");

    Files.createFile(module.file("crash"));
    module.runPart("2-again", Goal.RUN, "client=2/2", "provider=a");
    assertRefused(
        "client 2/2 in parts/2-again/results.json ran 0 of its 10 cycles. It called System.exit");

    Files.delete(module.file("crash"));
    module.runPart("0-at-last", Goal.RUN, "client=2/2", "provider=a");
    assertThat(module.merge("inputs=parts")).isEqualTo(Failures.NONE);
    assertThat(module.printed())
        .contains("parts/0-at-last/results.json is a later run, and replaces parts/2/results.json");
    assertThat(module.results().results().get(0).task().overall().tasks()).isEqualTo(20);

    module.runPart("whole", Goal.RUN, "provider=a");
    assertRefused("there is an overlap");
    assertThat(module.results().results()).hasSize(1);
  }

  @Test
  void shardsThatHaveOnlyNewRowsPassAndTheirMergeDoesNot() throws IOException {
    module.registers("costs(\"old\", 1);");
    module.run(Goal.SAVE_BASELINE);
    module.registers("costs(\"a\", 1); costs(\"b\", 1);");
    for (String shard : List.of("1", "2")) {
      String[] gate = {"shard=" + shard + "/2", "exclude=old", "failOnRegression=true"};
      assertThat(module.runPart(shard, Goal.COMPARE, gate)).isEmpty();
    }

    assertThat(module.merge("inputs=parts/*/*.json", "failOnRegression=true").lines())
        .anyMatch(line -> line.contains("Every row is new"));
  }

  @Test
  void shardsOfAComparisonMergeToOneVerdict() throws IOException {
    module.registers("costs(\"a\", 1); costs(\"b\", 1); costs(\"gone\", 1);");
    module.run(Goal.SAVE_BASELINE);
    module.registers("costs(\"a\", 1); costs(\"b\", 2); costs(\"new\", 1);");
    List<String> failed = new ArrayList<>();
    for (int shard = 1; shard <= 4; shard++) {
      if (shard > 1) {
        assertRefused("there is a gap, since no part is of shard " + shard + "/4");
      }
      failed.add(
          module.runPart(
              "" + shard,
              Goal.COMPARE,
              "shard=" + shard + "/4",
              "method=stored",
              "failOnRegression=true"));
    }

    Failures failures = module.merge("inputs=parts/*/*.json", "failOnRegression=true");

    assertThat(failed)
        .filteredOn(lines -> !lines.isEmpty())
        .singleElement()
        .asString()
        .contains("Bench:b work_s");
    assertThat(failures.lines()).contains("1 result regressed against the baseline main.");
    assertThat(failures.faulty()).isFalse();
    assertThat(module.verdicts())
        .containsExactlyInAnyOrder(
            "a work_s: unchanged",
            "b work_s: regression",
            "new work_s: new",
            "gone work_s: missing");

    assertThat(
            module
                .merge("inputs=target/benchmarks", "outputDirectory=again", "failOnRegression=true")
                .lines())
        .contains("1 result regressed against the baseline main.");

    module.runPart("1", Goal.RUN, "shard=1/4", "exclude=a");
    assertRefused("They differ in their selection of benchmarks.");
  }

  @Test
  void theSameProcessesCanSplitTheWorkloadsAndShardTheRest() throws IOException {
    module.registers(
        "costs(\"x\", 1); costs(\"y\", 1); b.task(among(\"a\").cycles(\"9\"), task -> {});");
    module.runPart("1", Goal.RUN, "client=1/2", "shard=true");
    module.runPart("2", Goal.RUN, "client=2/2", "shard=true");

    assertThat(module.merge("inputs=parts")).isEqualTo(Failures.NONE);

    assertThat(module.results().results()).extracting(Row::name).containsExactly("job/a", "x", "y");
    assertThat(module.results().results().get(0).timing().iterations()).isEqualTo(9);
  }

  @Test
  void twoModulesMayHaveASuiteOfOneNameAndAFailedRowFailsTheMerge() throws IOException {
    module.registers("report(\"a\", () -> { throw new Error(); });");
    module.runPart("1", Goal.RUN);
    module.runPart("2", Goal.RUN);
    module.edit("parts/2/results.json", "catalog", "shop");

    assertThat(module.merge("inputs=parts").faulty()).isTrue();

    assertThat(module.results().results())
        .extracting(Row::benchmarkId)
        .containsExactly("catalog/Bench:a", "shop/Bench:a");
  }

  @Test
  void onlyTheSameWorkAtAnotherTimeIsARerunAndNoPartIsOverwritten() throws IOException {
    module.registers("b.task(among(\"a\"), task -> sleep(1));");
    module.runPart("1", Goal.RUN, "cycles=0..5");
    module.runPart("2", Goal.RUN, "cycles=5..10");
    assertRefused("They differ in their setup.");

    Files.copy(
        module.file("parts/1/results.json"),
        module.file("parts/2/results.json"),
        StandardCopyOption.REPLACE_EXISTING);
    module.edit("parts/2/results.json", "Z-", "Z-twin-");
    assertRefused("there is an overlap");

    assertThatThrownBy(() -> module.merge("inputs=parts", "outputDirectory=parts/1"))
        .hasMessageContaining("is one of the parts");
  }

  @Test
  void clientsThatWereAllSkippedAreNoSilentPass() throws IOException {
    module.registers("b.task(among(\"$s3\").cycles(\"9\"), task -> {});");
    module.runPart("1", Goal.RUN, "client=1/2");
    module.runPart("2", Goal.RUN, "client=2/2");

    assertThat(module.merge("inputs=parts", "failOnSkip=true").lines())
        .containsExactly("Bench:job was skipped, which failOnSkip forbids.");
  }

  @Test
  void aDamagedOrAbsentPartIsNamed() throws IOException {
    module.registers("b.task(among(\"a\").cycles(\"9\"), task -> {});");
    assertRefused("there are no results at parts");
    module.runPart("1", Goal.RUN, "client=1/2");
    module.runPart("2", Goal.RUN, "client=2/2");

    module.edit("parts/2/results.json", "HIST", "MIST");
    assertRefused("Bench:job/a in parts/2/results.json cannot be added: a histogram is damaged");

    module.edit("parts/2/results.json", "(?s)\"results\".*", "");
    assertRefused("parts/2/results.json is truncated");
  }

  @Test
  void aModuleOrARequiredResultThatNoPartHasFailsTheMerge() throws IOException {
    module.registers("costs(\"a\", 1);");
    module.run(Goal.SAVE_BASELINE);
    module.runPart("1", Goal.COMPARE, "method=stored");
    Path part = module.file("parts/1/results.json");
    String missing = "No part is of 1 module with benchmarks: shop.";

    ExpectedModules.addTo(part, Map.of("catalog", Part.Role.HAS_PART, "shop", Part.Role.HAS_PART));
    assertThat(module.merge("inputs=parts").lines()).singleElement().asString().contains(missing);
    assertThat(module.merge("inputs=target/benchmarks", "outputDirectory=again").faulty()).isTrue();

    ExpectedModules.addTo(part, Map.of("shop", Part.Role.NOT_BUILT));
    assertThat(module.merge("inputs=parts", "failOnRegression=true").faulty()).isTrue();
    assertThat(module.merge("inputs=parts")).isEqualTo(Failures.NONE);
    assertThat(module.printed()).contains("[WARNING] " + missing);

    ExpectedModules.addTo(part, Map.of("shop", Part.Role.NOTHING_TO_RUN));
    assertThat(module.merge("inputs=parts", "failOnRegression=true", "requiredResults=a"))
        .isEqualTo(Failures.NONE);
    assertThat(module.merge("inputs=parts", "requiredResults=a,b").lines())
        .singleElement()
        .asString()
        .contains("no part has a result named \"b\"");
    assertThatThrownBy(() -> module.merge("inputs=parts", "regressionThresholdPercent=1"))
        .hasMessageContaining("Give it to the parts.");
  }

  private void assertRefused(String cause) {
    assertThatThrownBy(() -> module.merge("inputs=parts"))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(cause);
  }
}
