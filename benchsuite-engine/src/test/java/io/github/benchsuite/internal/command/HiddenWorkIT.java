package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.results.Scaling;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Gates whose functions do linear work in plain sight, and the rest where a count could miss it.
 */
class HiddenWorkIT {
  private static final String TOO_LARGE = "all = new Object[1]; ".repeat(9_000);

  private ChangingModule module;

  @BeforeEach
  void makeModule(@TempDir Path directory) throws IOException {
    module = new ChangingModule(directory);
  }

  /** In each function, {@code GROWTH.of} is the work that is hidden. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Stream.of(text.toCharArray()).map(copy -> GROWTH.of(text))",
        "cache.computeIfAbsent(text, GROWTH::of)",
        "{ pool.execute(() -> GROWTH.of(text)); return text.toCharArray(); }"
      })
  void aQuadraticFailsAtItsLineAndItsLinearNeighbourPasses(String function) throws IOException {
    module.registers(
        """
        class Linear { static int of(String text) { int sum = 0; for (int i = 0; i < 20 * text.length(); i++) sum += text.charAt(i / 20); return sum; } }
        class Quadratic { static int of(String text) { int sum = 0; for (int i = 0; i < text.length(); i++) sum += text.substring(i).length(); return sum; } }
        Map<String, Integer> cache = new HashMap<>();
        var pool = java.util.concurrent.Executors.newSingleThreadExecutor();
        b.gate("linear", ScalingGate.of((i, size) -> "a,".repeat(size), text -> LINEAR));
        b.gate("quadratic", ScalingGate.of((i, size) -> "a,".repeat(size), text -> QUADRATIC));
        """
            .replace("LINEAR", function.replace("GROWTH", "Linear"))
            .replace("QUADRATIC", function.replace("GROWTH", "Quadratic"))
            .replace("Stream.", "java.util.stream.Stream."));

    assertThat(module.run(Goal.SCALING_GATE, "meter=work"))
        .contains("Bench:quadratic is over the ceiling", "above all in Bench$1Quadratic.of(");
    assertThat(module.scaling().gates())
        .extracting(Scaling.Gate::status)
        .containsExactly(Status.PASSED, Status.FAILED);
  }

  @Test
  void aMethodTooLargeToCountMattersOnlyIfTheFunctionRunsIt() throws IOException {
    module.registers(
        """
        class Huge {
          static { Object[] all; %1$s }
          static int one() { Object[] all; %1$s return 1; }
          static int[] cells(int size) { return new int[size]; }
        }
        b.gate("beside", ScalingGate.<Integer>of((i, size) -> size, Huge::cells));
        b.gate("inside", ScalingGate.<Integer>of((i, size) -> size, size -> new int[size * Huge.one()]));
        """
            .formatted(TOO_LARGE));

    module.run(Goal.SCALING_GATE, "meter=work");

    Scaling.Gate beside = module.scaling().gates().get(0);
    assertThat(beside.status()).isEqualTo(Status.PASSED);
    assertThat(beside.uncounted()).isEmpty();
    assertLeftToTime(1, "Bench$1Huge.one (the method is too large)");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aChildProcessIsJudgedByTimeEvenIfOnlyWorkWasAskedFor() throws IOException {
    module.registers(
        """
        b.gate("child", ScalingGate.<Integer>of((i, size) -> size, size -> {
          new ProcessBuilder("true").start().waitFor();
          return new int[size];
        }).baseCount(1).baseSize(500_000));
        """);

    module.run(Goal.SCALING_GATE, "meter=work");

    assertLeftToTime(0, "a child process");
  }

  private void assertLeftToTime(int index, String uncounted) throws IOException {
    Scaling.Gate gate = module.scaling().gates().get(index);
    assertThat(gate.axes())
        .anyMatch(axis -> axis.meter() == Meter.Kind.TIME)
        .filteredOn(axis -> axis.meter() == Meter.Kind.WORK)
        .extracting(Scaling.Axis::reason)
        .containsExactly("work-incomplete", "work-incomplete");
    assertThat(module.printed()).contains("could not count the work of " + uncounted);
  }
}
