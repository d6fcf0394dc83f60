package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.samples.IdleAgent;
import io.github.benchsuite.samples.SoundBench;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimedRunTest {
  private SampleModule module;

  @BeforeEach
  void layOutAModule(@TempDir Path directory) throws IOException {
    module = new SampleModule(directory, SoundBench.class);
  }

  @Test
  void aPointIsSampledInEachForkUntilBothMinimumsAreMet() throws IOException {
    Row row = only(module.quick("only=sleep", "forks=2", "minSamples=30", "minRuntime=400ms"));

    Timing timing = row.timing();
    assertThat(row.status()).isEqualTo(Row.Status.OK);
    assertThat(timing.samples()).hasSize(2).allMatch(fork -> fork.size() >= 15);
    assertThat(timing.totalTimeNs()).isGreaterThanOrEqualTo(400_000_000);
    assertThat(timing.minTimeNs()).isGreaterThan(1.9e6);
    assertThat(timing.intervalNs()).hasSize(2);
    assertThat(module.buildFailures).isEmpty();
  }

  @Test
  void eachPointHasJvmsOfItsOwnInTheModulesFolderThatCloseTheirFixture() throws IOException {
    Results results = module.quick("only=sweep", "forks=2", "minRuntime=10ms");

    List<String> events = module.lines("events");
    assertThat(events)
        .extracting(event -> event.replaceFirst(" in .*", ""))
        .containsExactly(
            "open 0.5",
            "close 0.5",
            "open 0.5",
            "close 0.5",
            "open 1000000",
            "close 1000000",
            "open 1000000",
            "close 1000000");
    assertThat(events.stream().map(event -> event.replaceFirst(".* in ", "")).distinct())
        .hasSize(4);
    assertThat(results.results())
        .extracting(Row::benchmarkId, row -> row.metrics().get("n"))
        .containsExactly(
            tuple("SoundBench:sweep@n0.5", 0.5), tuple("SoundBench:sweep@n1000000", 1e6));
  }

  @Test
  void allocationIsThatOfTheOperationAloneAndAPrimitiveIsNotBoxed() throws IOException {
    // With -Xbatch the calls wait for the JIT, so a slow machine cannot sample interpreted code.
    Results results = module.quick("only=array,primitive", "jvmArgs=-Xbatch", "minRuntime=1s");

    assertThat(results.results().get(0).metrics().get(Row.ALLOCATION))
        .isCloseTo(16 + 16 * 8, within(0.5));
    assertThat(results.results().get(1).metrics().get(Row.ALLOCATION)).isCloseTo(0, within(0.5));
  }

  @Test
  void theTimeOnSeveralThreadsIsThatOfOneCallOnOne() throws IOException {
    Row row = only(module.quick("only=sleepTogether"));

    assertThat(row.threads()).isEqualTo(3);
    assertThat(row.timing().minTimeNs()).isGreaterThan(1.9e6);
  }

  @Test
  void aSingleShotIsOneCallInEachFork() throws IOException {
    Row row = only(module.quick("only=cold", "forks=2"));

    assertThat(row.timing().samples()).extracting(List::size).containsExactly(1, 1);
    assertThat(row.timing().iterations()).isEqualTo(2);
  }

  @Test
  void aFreshInputServesOneCall() throws IOException {
    assertThat(only(module.quick("only=fresh")).timing().iterations()).isGreaterThan(10);
  }

  @Test
  void theSettingsReachTheForkAndBeatTheCode() throws IOException {
    module.smoke("only=property");
    module.smoke("only=property", "jvmArgs='-Dcolour=\"deep\\ #blue\"'", "environment=SHADE=!");

    assertThat(module.lines("property")).containsExactly("rednull", "\"deep\\ #blue\"!");
  }

  @Test
  void anOperationOfSecondsGetsFewerSamplesAndAWarning() throws IOException {
    Row row = only(module.quick("only=slow"));

    assertThat(row.timing().sampleCount()).isLessThan(10);
    assertThat(row.warnings()).singleElement().asString().startsWith("There was time for only");
  }

  @Test
  void anOperationThatKeepsSlowingDownGetsAWarning() throws IOException {
    assertThat(only(module.quick("only=slowing", "minSamples=2")).warnings())
        .anyMatch(warning -> warning.startsWith("The calls kept getting slower"));
  }

  @Test
  void forksThatDisagreeAreJoinedByAsManyMoreAndThenGetAWarning() throws IOException {
    Row row = only(module.quick("only=lucky", "effort=normal", "minRuntime=30ms"));

    assertThat(row.timing().samples()).hasSize(6);
    assertThat(row.warnings()).anyMatch(warning -> warning.startsWith("The forks disagree"));
  }

  @Test
  void anAgentAndAMissingBlackholeEachGetAWarning() throws IOException {
    String manifest = "Manifest-Version: 1.0\nPremain-Class: " + IdleAgent.class.getName() + "\n";
    new JarOutputStream(
            Files.newOutputStream(module.directory.resolve("agent.jar")),
            new Manifest(new ByteArrayInputStream(manifest.getBytes(UTF_8))))
        .close();

    Results plain = module.smoke("only=array");
    Results doubtful =
        module.smoke("only=array", "jvmArgs=-javaagent:agent.jar -XX:-UnlockExperimentalVMOptions");

    assertThat(only(plain).warnings()).isEmpty();
    assertThat(plain.runs().get(0).environment().blackhole()).isEqualTo(Run.BlackholeMode.COMPILER);
    assertThat(only(doubtful).warnings())
        .satisfiesExactly(
            warning -> assertThat(warning).startsWith("An agent is attached"),
            warning -> assertThat(warning).startsWith("The compiler's blackhole is unavailable"));
    assertThat(doubtful.runs().get(0).environment().blackhole()).isEqualTo(Run.BlackholeMode.FIELD);
  }

  private static Row only(Results results) {
    assertThat(results.results()).hasSize(1);
    return results.results().get(0);
  }
}
