package io.github.benchsuite.internal.command;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which JVMs a comparison starts, as the benchmarks in them report it. */
class MatchedPairsTest {

  /** Adds a line to a file, with the JVM's draw and the calls that it made. */
  private static final String REPORT =
      """
      Files.writeString(Path.of("jvms"), java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
          .filter(each -> each.matches("-Xbatch|-XX:Tier[34].*")).toList() + " " + calls[0] + "\\n",
          StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      """;

  private static final String REPORTING_SUITE =
      """
      long[] calls = {0};
      b.measure("a", () -> (AutoCloseable) () -> { %s }, any -> calls[0] += sleep(1));
      """
          .formatted(REPORT);

  private ChangingModule module;

  @BeforeEach
  void makeAModule(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
  }

  @Test
  void eachPairHasItsOwnDrawWhichItsSidesShareWithTheirCalls() throws IOException {
    module.registers(REPORTING_SUITE);

    assertMatched(jvmsOfAComparison("auto"));
  }

  @Test
  void aJmhBenchmarkIsMatchedTooAndKeepsItsUnit() throws IOException {
    module.hasJmhClass(
        "test-classes",
        "Codec",
        """
        @State(Scope.Thread)
        public class Codec {
          long[] calls = {0};
          @TearDown public void report() throws Exception { %s }
          @Benchmark @OperationsPerInvocation(100) @Measurement(batchSize = 3)
          public void work() throws Exception { calls[0]++; Thread.sleep(1); }
        }
        """
            .formatted(REPORT));

    assertMatched(jvmsOfAComparison("auto"));
    // A batch of three sleeps stands for 100 operations.
    assertThat(module.onlyEntry().change().currentValue()).isBetween(30e3, 1e6);
  }

  @Test
  void freePairsAloneAreUsedOnRequest() throws IOException {
    module.registers(REPORTING_SUITE);

    assertThat(jvmsOfAComparison("free")).isNotEmpty().allMatch(jvm -> jvm.startsWith("[] "));
  }

  @Test
  void aJmhBenchmarkThatCanTellItsModeKeepsIt() throws IOException {
    module.hasJmhClass(
        "test-classes",
        "Codec",
        """
        public class Codec {
          @State(Scope.Thread) public static class Input {
            long[] calls = {0};
            @TearDown public void report(org.openjdk.jmh.infra.Control control) throws Exception { %s }
          }
          @Benchmark public void work(Input input) throws Exception { Thread.sleep(1); }
        }
        """
            .formatted(REPORT));

    assertThat(jvmsOfAComparison("auto")).isNotEmpty().allMatch(jvm -> jvm.startsWith("[] "));
  }

  @Test
  void callsThatCannotOverlapAreComparedInFreePairs() throws IOException {
    module.registers(
        """
        b.measure("a", () -> {
          Path scratch = Files.createFile(Path.of("scratch"));
          sleep(5);
          Files.delete(scratch);
          return scratch;
        });
        """);
    compare("auto");

    assertThat(module.onlyEntry().notes())
        .anyMatch(
            note -> note.contains("FileAlreadyExistsException") && note.contains("free pairs"));
  }

  /** A crowded machine can lose the match, so there may be few such pairs, and free ones too. */
  private static void assertMatched(List<String> jvms) {
    Map<String, List<String>> byDraw =
        jvms.stream()
            .filter(jvm -> jvm.startsWith("[-Xbatch, -XX:Tier3"))
            .collect(groupingBy(jvm -> jvm.substring(0, jvm.indexOf(']'))));

    assertThat(byDraw.values())
        .isNotEmpty()
        .allSatisfy(sides -> assertThat(sides).containsExactly(sides.get(0), sides.get(0)));
  }

  private List<String> jvmsOfAComparison(String jit) throws IOException {
    compare(jit);
    return Files.readAllLines(module.file("jvms"));
  }

  private void compare(String jit) throws IOException {
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
    Files.deleteIfExists(module.file("jvms"));

    assertThat(
            module.run(
                Goal.COMPARE,
                "jit=" + jit,
                "jvmArgs=-Xms8m",
                "regressionThresholdPercent=1000",
                "measureUntouched=true"))
        .isEmpty();
    assertThat(module.verdicts()).singleElement().asString().endsWith(": unchanged");
  }
}
