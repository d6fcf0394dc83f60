package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.benchsuite.internal.results.Diagnosis;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.ProfileResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real recordings, of changes too large for any noise to hide. */
class ProfileRunTest {
  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
  }

  @Test
  void aRegressionNamesTheMethodThatGrewInTimeAndInBytes() throws IOException {
    String suite =
        """
        class Steps {
          static long innocent() { long x = 1; for (int i = 0; i < 5_000; i++) x = x * 31 + i; return x; }
          static Object guilty() { Set<Integer> all = new TreeSet<>(); while (all.size() < SIZE) all.add(all.size()); return all; }
        }
        b.measure("a", () -> List.of(Steps.innocent(), Steps.guilty()));
        """;
    module.registers(suite.replace("SIZE", "10"));
    module.run(Goal.SAVE_BASELINE);
    module.registers(suite.replace("SIZE", "20_000"));

    String failures = module.run(Goal.COMPARE, "failOnRegression=true");

    assertThat(failures.lines())
        .last()
        .asString()
        .startsWith("Bench:a grew in Bench$1Steps.guilty:12 (changed)");
    Diagnosis found = module.onlyEntry().diagnosis();
    assertThat(List.of(found.time(), found.allocation()))
        .allSatisfy(
            culprits ->
                assertThat(culprits)
                    .extracting(Diagnosis.Culprit::place)
                    .anyMatch(
                        place -> place.startsWith("Bench$1Steps.guilty:12 (changed), calling ")));
    assertThat(found.flame().get(0).currentNs())
        .isCloseTo(module.onlyEntry().change().currentValue(), withinPercentage(0.1));
    assertThat(found.flame())
        .extracting(Diagnosis.Frame::method)
        .doesNotContain("SharedInputLoop.timeCalls");
    assertThat(module.printed()).contains("Time that grew in Bench:a", "Steps.guilty:12");
    assertThat(module.file("target/benchmarks/comparison.md"))
        .content(UTF_8)
        .contains("Allocation that grew in Bench:a", "Steps.guilty:12");
    assertThat(module.file("target/benchmarks/report.html")).content(UTF_8).contains("Flame graph");
  }

  @Test
  void aProfileShowsWaitsLeavesFixturesOutAndRecordsNoSecret() throws IOException {
    module.registers(
        "b.measure(\"a\", () -> { Thread.sleep(9); return 3; }, Bench::sleep).freshInput(); costs(\"other\", 1);");

    assertThat(module.run(Goal.PROFILE, "only=a", "environment=API_KEY=hunter2hunter2")).isEmpty();

    ProfileResult profile = profile();
    assertThat(profile.diagnosis().time().get(0).place())
        .matches("Bench.sleep:\\d+, calling Thread.sleep");
    assertThat(profile.diagnosis().flame())
        .extracting(Diagnosis.Frame::method)
        .doesNotContain("Bench.lambda$register");
    assertThat(profile.recordings()).singleElement().asString().endsWith(".jfr");
    assertThat(module.file(profile.recordings().get(0)))
        .content(ISO_8859_1)
        .startsWith("FLR")
        .doesNotContain("hunter2");
    assertThat(module.file("target/benchmarks/results.json")).doesNotExist();
  }

  @Test
  void aJmhBenchmarkIsProfiledWithoutJmhsOwnFrames() throws IOException {
    module.hasJmhClass(
        "test-classes",
        "Naps",
        "public class Naps { @Benchmark public void nap() throws Exception { Thread.sleep(2); } }");

    module.run(Goal.PROFILE);

    assertThat(profile().diagnosis().flame().get(1).method()).isIn("Naps.nap", "(not sampled)");
    assertThat(profile().diagnosis().time().get(0).place())
        .isEqualTo("Naps.nap:6, calling Thread.sleep");
  }

  @Test
  void aTaskIsProfiledOnItsOwnThreads() throws IOException {
    module.registers(
        "b.task(among(\"one\").iterations(4).concurrency(2), task -> task.step(\"wait\", () -> sleep(100)));");

    module.run(Goal.PROFILE);

    assertThat(profile().diagnosis().time().get(0).method()).isEqualTo("Bench.sleep");
  }

  @Test
  void itTakesOneRowAndSaysWhichThereAre() throws IOException {
    module.registers("costs(\"a\", 1); costs(\"b\", 1);");

    assertThatThrownBy(() -> module.run(Goal.PROFILE))
        .hasMessageContainingAll("takes one row", "Choose from: Bench:a, Bench:b.");
    assertThatThrownBy(() -> module.run(Goal.BISECT, "only=a"))
        .hasMessageContaining("-Dbenchsuite.good=");
  }

  private ProfileResult profile() throws IOException {
    return Json.read(
        Files.readString(module.file("target/benchmarks/profile.json")), ProfileResult.class);
  }
}
