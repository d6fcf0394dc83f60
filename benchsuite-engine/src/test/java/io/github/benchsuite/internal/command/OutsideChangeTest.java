package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.host.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The file "server" stands for what both sides meet. Its size is the time that a query takes. */
@Execution(ExecutionMode.CONCURRENT)
class OutsideChangeTest {
  private static final String QUERY =
      "report(\"query\", () -> BenchResult.of(\"query_ms\", Files.size(Path.of(\"server\"))));";
  private static final String GATED = "failOnRegression=true";

  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) {
    module = new ChangingModule(folder);
  }

  @Test
  void aBencherOverTwiceAsSlowAsItsStoredFigureFailsAGateOnALikeMachine() throws IOException {
    save(QUERY);

    serverTakes(20);
    assertThat(module.run(Goal.COMPARE, GATED)).isEmpty();

    serverTakes(30);
    assertThat(module.runPart("1", Goal.COMPARE)).isEmpty();
    Failures merged = module.merge("inputs=parts", GATED);
    assertThat(merged.faulty()).isFalse();
    assertThat(String.join("\n", merged.lines()))
        .contains(
            "something outside the code changed",
            "Bench:query query_ms: The old code itself measures 30 today, where the baseline holds 10.");
    assertThat(module.verdicts()).containsExactly("query query_ms: unchanged");

    module.edit(ChangingModule.BASELINE, "\"cores\": \\d+", "\"cores\": 999");
    assertThat(module.run(Goal.COMPARE, GATED)).isEmpty();
  }

  @Test
  void aTaskIsRunAgainBesideTheParticipantsThatItsBaselineRanWith() throws IOException {
    save(
        """
        boolean[] warm = {false};
        b.task(among("slowed", "warmed"), task -> {
          boolean slowed = task.participant().name().equals("slowed");
          long millis = slowed ? Files.size(Path.of("server")) : warm[0] ? 1 : 5;
          task.reportLatency(java.time.Duration.ofMillis(millis));
          warm[0] = true;
        });
        """);
    serverTakes(30);

    assertThat(module.run(Goal.COMPARE, GATED))
        .contains("Bench:job/slowed: The old code itself measures 30.00 ms today")
        .doesNotContain("warmed");
    assertThat(module.records("job")).hasSize(2);

    assertThat(module.run(Goal.COMPARE, GATED, "provider=warmed")).isEmpty();
    assertThat(module.printed()).contains("The baseline ran it with other participants.");
  }

  @Test
  void aTaskIsNotRunAgainWithoutAParticipantThatTheCodeNoLongerDeclares() throws IOException {
    Files.writeString(module.file("names"), "first,warmed");
    save(
        """
        boolean[] warm = {false};
        String names;
        try { names = Files.readString(Path.of("names")); } catch (Exception e) { throw new Error(e); }
        b.task(among(names.split(",")), task -> {
          task.reportLatency(java.time.Duration.ofMillis(warm[0] ? 1 : 5));
          warm[0] = true;
        });
        """);
    Files.writeString(module.file("names"), "warmed");

    assertThat(module.run(Goal.COMPARE, GATED)).isEmpty();
    assertThat(module.printed()).contains("The baseline ran it with other participants.");
  }

  @Test
  void forATimedRowTheReportOnlySaysIt() throws IOException {
    save("b.measure(\"a\", () -> sleep(5)).singleShot();");
    module.edit(ChangingModule.BASELINE, "\"mean_time_ns\": [\\d.]+", "\"mean_time_ns\": 1000");

    assertThat(
            module.run(
                Goal.COMPARE, GATED, "regressionThresholdPercent=1000", "measureUntouched=true"))
        .isEmpty();
    assertThat(module.printed()).contains("where the baseline holds 1.000 µs.");
  }

  private void save(String benchmarks) throws IOException {
    serverTakes(10);
    module.registers(benchmarks);
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
  }

  private void serverTakes(int millis) throws IOException {
    Files.write(module.file("server"), new byte[millis]);
  }
}
