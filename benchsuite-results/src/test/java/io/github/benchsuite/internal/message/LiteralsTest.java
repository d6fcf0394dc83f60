package io.github.benchsuite.internal.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiteralsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1000",
        "1_000",
        "1k",
        "1K",
        " 1 k ",
        "1e3",
        "1E+3",
        "1000.0",
        "+1000",
        "0.001M",
        "1 000",
        "1\u00a0000"
      })
  void aThousandMayBeTypedInManyWays(String typed) {
    assertThat(Literals.point(typed).label()).isEqualTo("1000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "k",
        "1kk",
        "ten",
        "NaN",
        "Infinity",
        "0x10",
        "1d",
        "100 200",
        "1..2",
        "1e9999"
      })
  void whatIsNoNumberGetsAnExample(String typed) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Literals.point(typed))
        .withMessageContaining("such as 0.5, 1_000, 1e6 or 1k");
  }

  @Test
  void theRestOfANumberThatWasGroupedByACommaIsNotTakenForZero() {
    assertThatThrownBy(() -> Literals.point("000")).hasMessageContaining("cannot group digits");
  }

  @Test
  void aPointThatWouldBeRoundedIsRefused() {
    assertThatThrownBy(() -> Literals.point("9007199254740993"))
        .hasMessageContaining("The nearest is 9007199254740992");
  }

  @Test
  void aSuffixMovesThePointWithoutRoundingErrors() {
    Random random = new Random(2);
    for (int i = 0; i < 5_000; i++) {
      long whole = random.nextLong(1, 1_000_000_000_000L);
      int suffix = random.nextInt(4);
      String typed =
          BigDecimal.valueOf(whole, 3 * (suffix + 1)).toPlainString() + "kMGt".charAt(suffix);

      assertThat(Literals.point(typed).asLong()).as(typed).isEqualTo(whole);
    }
  }

  @Test
  void anyTextIsEitherReadOrRefusedWithASentence() {
    Random random = new Random(3);
    String alphabet = "0019..__ekms -+h";
    List<Function<String, Object>> readers =
        List.of(Literals::point, Literals::duration, text -> Literals.count(text, 100));
    for (int i = 0; i < 10_000; i++) {
      StringBuilder typed = new StringBuilder();
      random
          .ints(random.nextInt(8), 0, alphabet.length())
          .forEach(n -> typed.append(alphabet.charAt(n)));
      Throwable refusal =
          catchThrowable(() -> readers.get(random.nextInt(3)).apply(typed.toString()));

      if (refusal != null) {
        assertThat(refusal)
            .as(typed.toString())
            .isExactlyInstanceOf(IllegalArgumentException.class)
            .hasMessageEndingWith(".");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"90s", "90 S", "1.5m", "1.5 min", "1m30s", "1m 30s", "90_000ms", "090s"})
  void ninetySecondsMayBeTypedInManyWays(String typed) {
    assertThat(Literals.duration(typed)).hasSeconds(90);
  }

  @ParameterizedTest
  @CsvSource({
    "90, with its unit",
    "-5s, with its unit",
    "1m30, with its unit",
    "5 days, The units are",
    "9000h, 365 days"
  })
  void anUnclearDurationIsRefused(String typed, String reason) {
    assertThatThrownBy(() -> Literals.duration(typed)).hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "2.5", "101", "1e30"})
  void aCountMustBeWholeAndInRange(String typed) {
    assertThatThrownBy(() -> Literals.count(typed, 100)).hasMessageContaining("from 1 to 100");
  }

  @Test
  void argumentsSplitAtSpacesOutsideQuotes() {
    assertThat(Literals.arguments(" -Xmx1g\n -Da=\"b c\"\u00a0'-Dd=\"e\"' -Df=C:\\g\\"))
        .containsExactly("-Xmx1g", "-Da=b c", "-Dd=\"e\"", "-Df=C:\\g\\");
    assertThatThrownBy(() -> Literals.arguments("-Da=\"b")).hasMessageContaining("never closed");
  }
}
