package io.github.benchsuite.internal.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValuesTest {
  @Test
  void aValueComesBackFromItsPlainFormUnchanged() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 500; i++) {
      Value value = Values.of(anyObject(random, 4));

      assertThat(Values.of(Values.toPlain(value))).isEqualTo(value);
    }
  }

  @Test
  void equalNumbersAreOneValueWhateverTheirTypeAndTextIsAnother() {
    assertThat(Stream.of(1, 1L, 1.0, 1f, (short) 1, BigDecimal.ONE).map(Values::of))
        .containsOnly(new Value.Whole(1));
    assertThat(Values.of(0.1f)).isEqualTo(Values.of(0.1)).isNotEqualTo(Values.of("0.1"));
    assertThat(Values.toPlain(Values.of(Long.MAX_VALUE))).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void onlyFiniteNumbersAreNumbers() {
    Value mixed =
        Values.of(
            Arrays.asList(
                1, new double[] {2.5, Double.NaN, 1 / 0.0}, "7", null, true, Map.of("a", 8)));

    List<Double> numbers = new ArrayList<>();
    mixed.forEachNumber(numbers::add);
    assertThat(numbers).containsExactly(1.0, 2.5);
  }

  @Test
  void whatIsNoJsonIsRefusedWithTheWayOut() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);

    assertThatThrownBy(() -> Values.of(cycle)).hasMessageContaining("holds itself");
    assertThatThrownBy(() -> Values.of(Duration.ZERO))
        .hasMessageContaining("java.time.Duration is no JSON value. Pass a number");
  }

  private static Object anyObject(SplittableRandom random, int depth) {
    return switch (random.nextInt(depth == 0 ? 5 : 7)) {
      case 0 -> null;
      case 1 -> random.nextBoolean();
      case 2 -> random.nextLong();
      case 3 -> Double.longBitsToDouble(random.nextLong());
      case 4 -> Character.toString(random.nextInt(0x11000));
      case 5 ->
          Stream.generate(() -> anyObject(random, depth - 1)).limit(random.nextInt(4)).toArray();
      default -> Collections.singletonMap(random.nextInt(), anyObject(random, depth - 1));
    };
  }
}
