package io.github.benchsuite.internal.binding;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.settings.WorkloadSettings;
import io.github.benchsuite.internal.workload.Client;
import io.github.benchsuite.internal.workload.Formula;
import io.github.benchsuite.internal.workload.Range;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.apache.commons.codec.digest.MurmurHash3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChainsTest {
  private static final Chains RUN = new Chains(10, new Client(2, 3));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Identity()                      | 7   | 7
      Mul(2L); Add(1L);               | 7   | 15
      ` mul( 2 ) ;ADD(-1l)`           | 7   | 13
      Div(2L)                         | 7   | 3
      Add(1_000); Mod(1k)             | 7   | 7
      Hash()                          | 0   | 2945182322382062539
      Hash()                          | 1   | 6292367497774912474
      Hash()                          | 2   | 8218881827949364593
      HashRange(65)                   | 32  | 11
      HashRange(100, 164)             | 32  | 111
      HashRange(5, 5)                 | 32  | 5
      HashRange(0, 9223372036854775807) | 0 | 2945182322382062539
      Step(2, 2, 2)                   | 3   | 7
      Step()                          | 25  | 75
      Expr('((cycle/2)*2)+cycle')     | 3   | 5
      Add(1); Expr("-cycle * -2 % 5") | 3   | 3
      Expr('10*client + clients')     | 0   | 23
      """)
  void aChainGivesItsValue(String chain, long cycle, long value) {
    assertThat(RUN.parse(chain(chain)).at(cycle)).isEqualTo(value);
  }

  @Test
  void theHashIsThatOfALibrary() {
    new SplittableRandom(1)
        .longs(1_000)
        .forEach(
            input ->
                assertThat(new Formula.Hash().at(input))
                    .isEqualTo(
                        Math.abs(
                            MurmurHash3.hash128x64(ByteBuffer.allocate(8).putLong(input).array())[
                                0])));
  }

  @Test
  void anExpressionHasJavasPrecedence() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 1_000; i++) {
      long[] n = random.longs(5, 1, 1_000).toArray();
      long cycle = random.nextLong(1L << 40);
      String text =
          String.format(
              Locale.ROOT,
              "Expr('%d - cycle - %d * cycle / %d %% %d + -(%d - cycle)')",
              n[0],
              n[1],
              n[2],
              n[3],
              n[4]);

      assertThat(RUN.parse(chain(text)).at(cycle))
          .isEqualTo(n[0] - cycle - n[1] * cycle / n[2] % n[3] + -(n[4] - cycle));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ``                        | needs a function
      Hsah()                    | Did you mean "Hash"?
      Hash() Mod(2)             | needs ";" where it has "Mod"
      Add()                     | Write Add(1L)
      Add(1.5)                  | 1.5 is no long
      Add(9223372036854775808)  | is no long
      HashRange(0)              | a width from 1
      Step(2, 0, 7)             | i from 1 to n
      Expr(cycle)               | Write Expr('
      Expr('cycle +')           | needs a number or cycle at its end
      Expr('exit(1)')           | can call nothing
      Expr('cycle.getClass()')  | needs one of + - * / %
      Div(0)                    | division by zero at cycle 0
      Expr('1 % (cycle - 500)') | division by zero at cycle 500
      Hash(); Mul(2)            | overflow at cycle 1
      Mul(10G)                  | overflow at cycle 999999999
      """)
  void aFaultIsFoundBeforeAnyCycleRuns(String chain, String cause) {
    assertThatThrownBy(() -> RUN.check(chain(chain), new Range(0, 1_000_000_000)))
        .hasMessageStartingWith("w.yaml:3: The binding \"key\"")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(ints = {33, 900, 100_000})
  void deepNestingIsRefused(int depth) {
    assertThatThrownBy(
            () -> RUN.parse(chain("Expr('" + "(".repeat(depth) + "1" + ")".repeat(depth) + "')")))
        .hasMessageContaining("nested");
  }

  @Test
  void anyTextIsReadOrRefusedInWords() {
    List<String> inputs =
        List.of(
            "Expr('", "')", "(", ")", "cycle", "1", "0", "-", "/", ";", ",", "'", "Hash", "Step",
            "Add", " ");
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 5_000; i++) {
      String text =
          random.ints(random.nextInt(9), 0, inputs.size()).mapToObj(inputs::get).collect(joining());
      try {
        assertThat(RUN.check(chain(text), new Range(0, 2)).chain()).isNotEmpty();
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageEndingWith(e.getMessage().endsWith("?") ? "?" : ".");
      }
    }
  }

  private static WorkloadSettings.Chain chain(String text) {
    return new WorkloadSettings.Chain("key", text, text, "w.yaml:3");
  }
}
