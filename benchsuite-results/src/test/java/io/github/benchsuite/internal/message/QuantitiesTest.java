package io.github.benchsuite.internal.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantitiesTest {
  @ParameterizedTest
  @CsvSource({
    "0.4567, 0.4567 ns",
    "5, 5.000 ns",
    "999.94, 999.9 ns",
    "999.96, 1.000 µs",
    "12314, 12.31 µs",
    "3.1e6, 3.100 ms",
    "7.2e12, 7200 s"
  })
  void aTimeHasFourDigitsAndTheUnitThatFitsThemAfterRounding(double nanos, String shown) {
    assertThat(Quantities.time(nanos)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({"0.004, 0 B", "24, 24 B", "1536, 1.500 KiB", "1048570, 1.000 MiB"})
  void aSizeIsWholeBytesOrBinaryUnits(double bytes, String shown) {
    assertThat(Quantities.bytes(bytes)).isEqualTo(shown);
  }

  @Test
  void aPlainNumberHasNoExponentAndLosesNothing() {
    new Random(8)
        .doubles(5_000, -40, 40)
        .map(Math::exp)
        .forEach(
            value -> {
              assertThat(Quantities.plain(value)).matches("\\d+(\\.\\d+)?");
              assertThat(Double.parseDouble(Quantities.plain(value))).isEqualTo(value);
            });
  }
}
