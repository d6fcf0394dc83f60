package io.github.benchsuite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScaleAxisTest {
  @ParameterizedTest
  @CsvSource({
    "0.5, 0.5",
    "1.0, 1",
    "1e6, 1000000",
    "1e18, 1000000000000000000",
    "1e-7, 0.0000001",
    "0.30000000000000004, 0.3",
    "-0.0, 0",
    "-2.5, -2.5"
  })
  void aPointIsLabelledInPlainDecimal(double value, String label) {
    assertThat(point(value).label()).isEqualTo(label);
  }

  @Test
  void anyDecimalOfUpToFifteenDigitsIsLabelledAsItWasWritten() {
    Random random = new Random(1);
    for (int i = 0; i < 10_000; i++) {
      BigDecimal written =
          BigDecimal.valueOf(random.nextLong(1, 1_000_000_000_000_000L), random.nextInt(18));

      assertThat(point(written.doubleValue()).label())
          .isEqualTo(written.stripTrailingZeros().toPlainString());
    }
  }

  @Test
  void aPointIsNeverRoundedOrWrappedToFitAnInteger() {
    assertThat(point(3e9).asLong()).isEqualTo(3_000_000_000L);
    assertThatThrownBy(() -> point(3e9).asInt()).hasMessageContaining("3000000000 is too large");
    assertThatThrownBy(() -> point(0.5).asInt()).hasMessageContaining("0.5 is not a whole number");
  }

  @Test
  void aLabelledPointHasItsPositionAsItsValue() {
    assertThat(ScaleAxis.labelled("map", "kind", "hash", "tree").points())
        .extracting(ScalePoint::label, ScalePoint::asInt)
        .containsExactly(tuple("hash", 0), tuple("tree", 1));
  }

  @Test
  void logScaleLeavesTheFirstAxisAsItWas() {
    ScaleAxis linear = ScaleAxis.of("n", "items", 1, 10);

    assertThat(linear.logScale().isLogScale()).isTrue();
    assertThat(linear.isLogScale()).isFalse();
  }

  @Test
  void anAxisThatCouldNotBeSweptIsRefused() {
    assertThatThrownBy(() -> ScaleAxis.of("n", "")).hasMessageContaining("at least one point");
    assertThatThrownBy(() -> ScaleAxis.of("n", "", 1, 1.0)).hasMessageContaining("1 twice");
    assertThatThrownBy(() -> ScaleAxis.of("n", "", Double.NaN)).hasMessageContaining("NaN cannot");
    assertThatThrownBy(() -> ScaleAxis.of("n", "", 0).logScale()).hasMessageContaining("above 0");
    assertThatThrownBy(() -> ScaleAxis.of(" ", "", 1)).hasMessageContaining("not blank");
    assertThatThrownBy(() -> ScaleAxis.labelled("n", "", "a\nb"))
        .hasMessageContaining("line break");
  }

  private static ScalePoint point(double value) {
    return ScaleAxis.of("n", "items", value).points().get(0);
  }
}
