package io.github.benchsuite.internal.fork;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JvmFlagsTest {
  @Test
  void theHeapIsPreTouchedAndItsMaximumLeftAlone() {
    assertThat(JvmFlags.heap(jvm(4_096), List.of()))
        .containsExactly("-XX:+AlwaysPreTouch", "-Xms256m");
  }

  @Test
  void aSmallMachineIsNotAskedForMoreThanItsMaximum() {
    assertThat(JvmFlags.heap(jvm(120), List.of())).contains("-Xms120m");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Xmx64m", "-Xms1g", "-XX:MaxRAMPercentage=1", "-XX:MaxHeapSize=64m"})
  void aHeapThatTheUserSizedKeepsItsSize(String own) {
    assertThat(JvmFlags.heap(jvm(4_096, own), List.of())).containsExactly("-XX:+AlwaysPreTouch");
    assertThat(JvmFlags.heap(jvm(4_096), List.of(own))).containsExactly("-XX:+AlwaysPreTouch");
  }

  @ParameterizedTest
  @CsvSource({
    "-ea, true",
    "-XX:+UseG1GC, true",
    "-XX:+UseParallelGC, false",
    "-XX:+UseZGC, false",
    "-XX:-UseG1GC, false"
  })
  void onlyG1IsToldToKeepItsHeapSmall(String own, boolean told) {
    Reply.Described jvm =
        new Reply.Described("17", "", "", List.of(), JvmFlags.OPTIONAL, 2, 1L << 32, true);

    assertThat(JvmFlags.heap(jvm, List.of(own)).contains("-XX:GCTimeRatio=1")).isEqualTo(told);
  }

  private static Reply.Described jvm(long maxHeapMegabytes, String... arguments) {
    return new Reply.Described(
        "17", "", "", List.of(arguments), List.of(), 2, maxHeapMegabytes << 20, true);
  }
}
