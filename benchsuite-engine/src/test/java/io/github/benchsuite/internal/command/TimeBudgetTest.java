package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class TimeBudgetTest {
  private static final String GATED = "failOnRegression=true";

  @TempDir Path folder;
  private Instant now = Instant.EPOCH;

  @Test
  void aRowThatWasNeverScreenedFailsOnlyAGatedBuildAndSaysWhatItNeeds() throws IOException {
    ChangingModule module = new ChangingModule(folder);
    module.registers("costs(\"a\", 1); b.task(among(\"p\"), task -> {});");
    module.run(Goal.SAVE_BASELINE);
    module.registers("costs(\"a\", 2); b.task(among(\"p\"), task -> {});");

    assertThat(module.run(Goal.COMPARE, "timeBudget=1ms")).isEmpty();
    assertThat(module.run(Goal.COMPARE, "timeBudget=1ms", GATED))
        .contains("2 results could not be judged", "before it was screened. It needs about");

    assertThat(module.verdicts()).containsExactly("a: inconclusive", "job/p: inconclusive");
    assertThat(module.results().skipped()).hasSize(2);
    assertThat(module.printed()).contains("The time budget left 2 rows undecided.");
  }

  /** One pair takes over a third of the budget, so there is never time for the six of a finding. */
  @Test
  void aRowThatIsLeftLeaningToARegressionFailsAGatedBuild() throws IOException {
    String slow =
        "report(\"a\", () -> BenchResult.of(\"work_s\", %d + 0 * sleep(Files.exists(Path.of(\"slow\")) ? 2000 : 0)));";
    ChangingModule module = new ChangingModule(folder);
    module.registers(slow.formatted(10));
    module.run(Goal.SAVE_BASELINE);
    module.registers(slow.formatted(13));
    Files.createFile(module.file("slow"));

    assertThat(module.run(Goal.COMPARE, "timeBudget=9s", "measureUntouched=true", GATED))
        .contains(
            "1 result likely regressed",
            "+30.0%",
            "looked like a regression when the time budget ran out",
            "it needs about");

    assertThat(module.onlyEntry().verdict()).isEqualTo(Comparison.Verdict.INCONCLUSIVE);
  }

  @Test
  void modulesShareTheBudgetEquallyAndPassOnWhatTheyLeave() {
    SampleHost host = SampleHost.alone(SampleModule.empty(folder), List.of());

    assertThat(takeTurn(host, 2, Duration.ofMinutes(1))).isEqualTo(Duration.ofMinutes(3));
    assertThat(takeTurn(host, 1, Duration.ofMinutes(6))).isEqualTo(Duration.ofMinutes(4));
    assertThat(takeTurn(host, 0, Duration.ZERO)).isEqualTo(Duration.ofMinutes(2));
  }

  /** Returns a module's share of nine minutes. Time passes after it too, as others compile. */
  private Duration takeTurn(SampleHost host, int modulesToCome, Duration takes) {
    InstantSource time = () -> now;
    try (BuildState state = BuildState.takeTurn(host)) {
      TimeShare share = new TimeShare(state, () -> modulesToCome, time.withZone(ZoneOffset.UTC));
      Duration allowed = share.deadline(Optional.of(Duration.ofMinutes(9))).cap(Duration.ofDays(1));
      now = now.plus(takes);
      share.charge();
      now = now.plus(Duration.ofMinutes(20));
      return allowed;
    }
  }
}
