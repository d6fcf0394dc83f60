package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.benchsuite.internal.message.Transcript;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.settings.Typed;
import io.github.benchsuite.internal.task.Values;
import io.github.benchsuite.internal.workload.Range;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Workloads in real forks. */
class WorkloadRunTest {
  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
  }

  @Test
  void aClientRunsItsShareAndSaysOfWhat() throws IOException {
    module.registers(
        """
        b.task(among("a").cycles("100..+11").stride(2).binding("double", "Mul(3)"),
          task -> task.measure("saw", task.cycle() + " " + task.binding("double") + " " + task.client() + "/" + task.clientCount()));
        costs("other", 1);
        """);
    Files.writeString(
        module.file("w.yaml"), "scenarios: {default: run driver=job}\nbindings: {double: Mul(2)}");

    assertThat(module.run(Goal.RUN, "workload=w", "client=2/2")).isEmpty();

    assertThat(module.records("job"))
        .extracting(
            record ->
                record.cycle().orElseThrow() + ": " + Values.toPlain(record.data().get("saw")))
        .containsExactly(
            "102: 102 204 2/2",
            "103: 103 206 2/2",
            "106: 106 212 2/2",
            "107: 107 214 2/2",
            "110: 110 220 2/2");
    String both =
        "cycles 100..111 in strides of 2 (client 2/2 by splitBindings: 5 cycles, the first stride in each 2 of 102..111)";
    assertThat(module.printed()).contains("Bench:job runs " + both);
    assertThat(module.file("target/benchmarks/results.md")).content().contains(both);
    assertThat(module.results().results()).hasSize(1);
  }

  @Test
  void pastTheLimitOnlyCountsHistogramsAndSomeErrorsAreKept() throws IOException {
    module.registers(
        """
        b.task(among("a").cycles("1M").concurrency(2).scoring(Scoring.of(Metric.lowerIsBetter("n", "", 1000))), task -> {
          task.measure("n", task.cycle() % 1000);
          if (task.cycle() % 500 == 0) throw new TaskError("ODD", "One in 500");
        }).jvmArgs("-Xmx48m");
        """);

    assertThat(module.run(Goal.RUN)).isEmpty();

    TaskResult task = module.results().results().get(0).task();
    assertThat(task.approximate()).isTrue();
    assertThat(task.errors()).isEqualTo(Map.of("ODD", 2_000L));
    assertThat(task.overall().passed()).isEqualTo(998_000);
    assertThat(task.overall().compositeScore()).isCloseTo(49.9, within(0.06));
    assertThat(module.records("job"))
        .hasSize(1_000)
        .noneMatch(record -> record.ending().succeeded());
    assertThat(module.printed()).contains("are approximate");
  }

  @Test
  void aStallIsInTheResponseTimeAndNotInTheServiceTime() throws IOException {
    module.registers(
        """
        b.task(among("a").cycles("200").rate(1000), task -> {
          sleep(task.cycle() == 0 ? 500 : 0);
          task.reportLatency(java.time.Duration.ofMillis(1));
        });
        """);

    assertThat(module.run(Goal.RUN)).isEmpty();

    Row row = module.results().results().get(0);
    assertThat(row.metrics().get("serviceMs")).isEqualTo(1);
    assertThat(row.metrics().get("waitMs")).isGreaterThan(300);
    assertThat(row.metrics().get("responseMs"))
        .isCloseTo(row.metrics().get("waitMs") + 1, within(1e-6));
    assertThat(row.timing().p99TimeNs()).isGreaterThan(490e6);
  }

  @Test
  void aBindingThatFailsLateStopsTheRun() throws IOException {
    module.registers(
        "b.task(among(\"a\").cycles(\"200k\").binding(\"k\", \"Expr('1/(cycle-150k)')\"), task -> task.binding(\"k\"));");

    assertThat(module.run(Goal.RUN))
        .contains("The binding \"k\" meets a division by zero at cycle 150000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      task.step("get-" + task.cycle(), () -> 1)  | over 1,000 names
      task.measure("x", 1e300)                   | beyond 4e27
      """)
  void aLimitStopsItWithARow(String task, String cause) throws IOException {
    module.registers("b.task(among(\"a\").cycles(\"1M\"), task -> " + task + ");");

    assertThat(module.run(Goal.RUN)).contains(cause);
  }

  @Test
  void neitherPrintedBindingsNorAShareCanStandForAMeasurement() throws IOException {
    module.registers("b.task(among(\"a\").cycles(\"2\"), task -> {});");

    assertThatThrownBy(
            () ->
                StdoutDriver.print(
                    Goal.CHECK,
                    Typed.settings("driver=stdout", "cycles=1"),
                    new Transcript(new ArrayList<>())))
        .hasMessageContaining("measures nothing");
    assertThatThrownBy(() -> module.run(Goal.SAVE_BASELINE, "client=1/2"))
        .hasMessageContaining("one client's share");
  }

  @Test
  void allFaultsOfItsCodeComeAtOnce() throws IOException {
    module.registers(
        "b.task(among(\"a\").cycles(\"9..1\").iterations(2).stride(0).rate(-1).binding(\"k\", \"Hsh()\"), task -> {});");

    assertThatThrownBy(() -> module.run(Goal.RUN))
        .hasMessageContainingAll("5 faults", "reversed", "Did you mean \"Hash\"");
  }

  @Test
  void theFirstTaskWaitsForStartAt() throws IOException {
    module.registers("b.task(among(\"a\").cycles(\"1\"), task -> {});");
    Instant startAt = Instant.now().plusSeconds(3);

    module.run(Goal.RUN, "startAt=" + startAt);
    assertThat(module.records("job").get(0).startedAt()).isAfterOrEqualTo(startAt);

    module.run(Goal.RUN, "startAt=1700000000");
    assertThat(module.printed()).contains("after startAt");
  }

  @Test
  void noExpandedValueReachesAFileUnlessItPartitions() throws IOException {
    module.registers(
        """
        b.task(among("a").flag("host", "").flag("port", ""), task -> {
          task.measure("url", task.flag("host") + System.getProperty("zone"));
          if (!task.flag("port").equals("q7") || task.binding("k") != 918273) throw new Error();
        });
        """);
    Files.writeString(
        module.file("v.properties"),
        "LOAD_HOST=internal-db\nLOAD_PORT=q7\nLOAD_ZONE=internal-zone\nLOAD_SALT=918273\nLOAD_CYCLES=3");
    Files.writeString(module.file("w.yaml"), "bindings: {k: Mul(0); Add($LOAD_SALT)}");

    assertThat(
            module.run(
                Goal.RUN,
                "propertyFiles=v.properties",
                "workload=w",
                "cycles=${LOAD_CYCLES}",
                "flag.host=${LOAD_HOST}",
                "flag.port=${LOAD_PORT}",
                "jvmArgs=-Dzone=${LOAD_ZONE}",
                "reportName=${LOAD_HOST}"))
        .isEmpty();

    TaskResult.Setup setup = module.results().results().get(0).task().setup();
    assertThat(setup.workload().cycles()).isEqualTo(new Range(0, 3));
    assertThat(setup.workload().bindings()).isEqualTo(Map.of("k", "Mul(0); Add($LOAD_SALT)"));
    assertThat(setup.flags()).isEqualTo(Map.of("host", "${LOAD_HOST}", "port", "${LOAD_PORT}"));
    try (Stream<Path> files = Files.walk(module.file("target/benchmarks"))) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("internal-"));
    }
  }
}
