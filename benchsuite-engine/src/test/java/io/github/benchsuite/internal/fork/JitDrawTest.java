package io.github.benchsuite.internal.fork;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JitDrawTest {

  @ParameterizedTest
  @CsvSource({
    "-Xmx1g, true",
    "-XX:+UseZGC, true",
    "-Dmode=TieredCompilation, true",
    "-Xint, false",
    "-Xcomp, false",
    "-XX:-TieredCompilation, false",
    "-XX:TieredStopAtLevel=1, false",
    "-XX:CompileThresholdScaling=0.5, false",
    "-XX:+EnableJVMCIProduct, false",
    "-XX:MaxInlineLevel=3, false"
  })
  void noDrawOverridesWhatTheUserSaysOfTheJit(String own, boolean suits) {
    assertThat(JitDraw.suits(jvm(JvmFlags.OPTIONAL, own), List.of())).isEqualTo(suits);
    assertThat(JitDraw.suits(jvm(JvmFlags.OPTIONAL), List.of(own))).isEqualTo(suits);
  }

  @Test
  void aJvmWithoutHotSpotsThresholdsGetsNoDraw() {
    assertThat(JitDraw.suits(jvm(List.of()), List.of())).isFalse();
  }

  private static Reply.Described jvm(List<String> knownOptions, String... own) {
    List<String> arguments = Stream.concat(JvmFlags.harness().stream(), Stream.of(own)).toList();
    return new Reply.Described("17", "", "", arguments, knownOptions, 2, 1L << 32, true);
  }
}
