package io.github.benchsuite.internal.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.discover.SuiteClass;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  @Test
  void aGlobMatchesWhatTheEquivalentRegularExpressionMatches() {
    Random random = new Random(4);
    for (int i = 0; i < 20_000; i++) {
      String glob = text(random, "ab.**?");
      String text = text(random, "aab.*");
      String regex = glob.replace(".", "\\.").replace("?", ".").replace("*", ".*");

      assertThat(Glob.matches(glob, text)).as(glob + " on " + text).isEqualTo(text.matches(regex));
    }
  }

  @Test
  void manyStarsDoNotMakeMatchingEndless() {
    assertThat(Glob.matches("*a".repeat(100) + "b", "a".repeat(200))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "*Bench, a.b.TextBench, true",
    "Bench*, a.b.BenchText, true",
    "*Bench, a.Bench.Text, false",
    "**/*Perf.java, a.b.TextPerf, true",
    "a/**/*Perf.class, a.b.c.TextPerf, true",
    "a.c.*, a.b.TextPerf, false",
    "Bench*, a.BenchText$Helper, false",
    "*$Inner, a.Outer$Inner, true"
  })
  void includesMayBeWrittenAsForSurefire(String glob, String className, boolean included) {
    assertThat(new SuiteClass(className).isIncludedBy(List.of(glob))).isEqualTo(included);
  }

  private static String text(Random random, String alphabet) {
    return random
        .ints(random.nextInt(7), 0, alphabet.length())
        .mapToObj(i -> alphabet.substring(i, i + 1))
        .collect(joining());
  }
}
