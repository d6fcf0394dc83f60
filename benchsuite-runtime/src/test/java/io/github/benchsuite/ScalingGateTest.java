package io.github.benchsuite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

/** The functions here sleep, and for long enough that no machine changes a verdict. */
class ScalingGateTest {
  private static final ScalingGate<Integer> SLEEPS =
      ScalingGate.<Integer>of((index, size) -> size, size -> sleep(30 * size))
          .baseCount(1)
          .baseSize(1);

  @Test
  void aLinearFunctionPassesAndReportsBothRatios() {
    // On another thread, a skip is reported and does not abort this test.
    ScalingReport report = outsideJunit(SLEEPS);

    assertThat(report.isSkipped()).isFalse();
    assertThat(List.of(report.countRatio(), report.sizeRatio()))
        .allMatch(OptionalDouble::isPresent);
    assertThat(report.toString())
        .contains("costs from 1.5 to 8 times as much", "at least 4 ms each");
  }

  @Test
  void anExploringGateSkipsAUnitTestAndNamesTheGoal() {
    assertThatThrownBy(ScalingGate.explore(List.of("a"), String::trim)::assertScales)
        .isInstanceOf(TestAbortedException.class)
        .hasMessageContaining("mvn benchsuite:scaling-gate");
  }

  @Test
  void optionsThatCannotWorkAreRefusedWithTheWayOut() {
    ScalingGate<String> exploring = ScalingGate.explore(List.of("a"), String::trim);

    assertThatThrownBy(() -> ScalingGate.explore(List.of(""), String::trim))
        .hasMessageContaining("A few lines");
    assertThatThrownBy(() -> ScalingGate.explore(List.of("a".repeat(10_001)), String::trim))
        .hasMessageContaining("Cut it down");
    assertThatThrownBy(() -> exploring.baseSize(10)).hasMessageContaining("use ScalingGate.of");
    assertThatThrownBy(() -> exploring.maxExponent(2)).hasMessageContaining("can only tighten");
    assertThatThrownBy(() -> exploring.maxExponent(Double.NaN))
        .hasMessageContaining("Use 1 to 1.5");
    assertThatThrownBy(() -> exploring.accept("findEnd", "why"))
        .hasMessageContaining("with its class");
    assertThatThrownBy(() -> exploring.accept("A.b", " ")).hasMessageContaining("needs a reason");
  }

  @Test
  void aGeneratorThatIgnoresItsSizeFails() {
    ScalingGate<Integer> gate =
        ScalingGate.<Integer>of((index, size) -> 30, ScalingGateTest::sleep).baseCount(1);

    assertThatThrownBy(gate::assertScales)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("is under the floor: 4 times the size");
  }

  @Test
  void aTwinThatRunsAwayIsStoppedAndTripsTheGate() throws InterruptedException {
    CountDownLatch stopped = new CountDownLatch(1);

    SLEEPS.assertFires(
        size -> {
          try {
            return sleep(size == 1 ? 1 : 600_000);
          } finally {
            if (size > 1) {
              stopped.countDown();
            }
          }
        });

    assertThat(stopped.await(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void aCubicOnAnotherThreadFails() {
    ScalingGate<Integer> gate =
        ScalingGate.<Integer>of(
                (index, size) -> size,
                size ->
                    CompletableFuture.supplyAsync(
                            () -> new Random(1).longs(4L * size * size * size).sum())
                        .get())
            .baseCount(1)
            .baseSize(15);

    assertThatThrownBy(gate::assertScales)
        .hasMessageContaining("over the ceiling of 8: 4 times the size");
  }

  @Test
  void aSteepFunctionBehindACacheFails() {
    Set<Integer> seen = new HashSet<>();
    ScalingGate<Integer> gate =
        ScalingGate.<Integer>of(
                (index, size) -> size, size -> sleep(seen.add(size) && size > 20 ? 600 : size / 2))
            .baseCount(1)
            .baseSize(20);

    assertThatThrownBy(gate::assertScales)
        .hasMessageContainingAll("over the ceiling", "inputs that were new to it", "beforePass");
  }

  @Test
  void aTwinWithAnotherOutputFails() {
    assertThatThrownBy(() -> SLEEPS.assertFires(size -> "private"))
        .hasMessageContaining("differs from the function's for input 0")
        .hasMessageNotContaining("private");
  }

  @Test
  void whatAFunctionThrowsIsNamedWithoutItsMessage() {
    ScalingGate<String> gate = ScalingGate.of((index, size) -> "private", Integer::parseInt);

    Throwable failure = catchThrowable(gate::assertScales);

    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    assertThat(trace.toString())
        .contains(
            "threw java.lang.NumberFormatException from the function, on input 0 of size 500",
            "Integer.parseInt")
        .doesNotContain("private");
  }

  @Test
  void aGeneratorThatHangsIsStoppedAtTheTimeout() {
    ScalingGate<String> gate = ScalingGate.of((index, size) -> sleep(600_000), String::length);

    assertThatThrownBy(gate.timeout(Duration.ofMillis(200))::assertScales)
        .hasMessageContaining("was stopped at its timeout");
  }

  @Test
  void underJunitASkipAbortsTheTestAndElsewhereItIsReported() {
    ScalingGate<String> gate =
        ScalingGate.of((index, size) -> sleep(5), String::length).baseCount(1);

    assertThatThrownBy(gate::assertScales)
        .isInstanceOf(TestAbortedException.class)
        .hasMessageContaining("phase-too-short");
    assertThat(outsideJunit(gate).isSkipped()).isTrue();
  }

  @Test
  void aBaseOutOfBoundsIsRefused() {
    assertThatThrownBy(() -> SLEEPS.baseCount(0)).hasMessage("baseCount is 0. Use 1 to 1000000.");
    assertThatThrownBy(() -> SLEEPS.baseSize(Integer.MAX_VALUE)).hasMessageContaining("Use 1 to");
  }

  private static String sleep(int millis) throws InterruptedException {
    Thread.sleep(millis);
    return "done";
  }

  private static ScalingReport outsideJunit(ScalingGate<?> gate) {
    return CompletableFuture.supplyAsync(gate::assertScales, job -> new Thread(job).start()).join();
  }
}
