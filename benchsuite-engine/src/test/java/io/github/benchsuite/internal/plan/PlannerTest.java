package io.github.benchsuite.internal.plan;

import static io.github.benchsuite.internal.plan.Modules.STORE;
import static io.github.benchsuite.internal.plan.Modules.TEXT;
import static io.github.benchsuite.internal.plan.Modules.plain;
import static io.github.benchsuite.internal.plan.Modules.plan;
import static io.github.benchsuite.internal.plan.Modules.suite;
import static io.github.benchsuite.internal.plan.Modules.sweep;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.internal.settings.Typed;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
  @Test
  void eachPointIsARowInTheOrderOfTheCode() {
    assertThat(plan(List.of(), TEXT, STORE).points())
        .extracting(point -> point.rowName().id())
        .containsExactly(
            "TextBench:uuid",
            "TextBench:sort@n100",
            "TextBench:sort@n1000",
            "TextBench:lookup@map=hash",
            "TextBench:lookup@map=tree",
            "StoreBench:load@sf0.5",
            "StoreBench:load@sf1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          StoreBench          | load@sf0.5 load@sf1
          sort                | sort@n100 sort@n1000
          sort@n100           | sort@n100
          sort@n1k            | sort@n1000
          load@sf1.0          | load@sf1
          TextBench:sort@n100 | sort@n100
          *=tree , uuid       | uuid lookup@map=tree
          Text*:s*            | sort@n100 sort@n1000
          UUID                | uuid
          """)
  void onlyPicksBySuiteNameOrId(String only, String names) {
    assertThat(names("only=" + only)).isEqualTo(names);
  }

  @Test
  void excludeWinsOverOnly() {
    assertThat(names("only=sort,uuid", "exclude=*@n100,uuid")).isEqualTo("sort@n1000");
  }

  @Test
  void aScaleReplacesNumbersAndPicksAmongLabels() {
    assertThat(names("exclude=uuid,load", "scale=sort= 1k, 2_500 ,1e6; lookup=Tree"))
        .isEqualTo("sort@n1000 sort@n2500 sort@n1000000 lookup@map=tree");
  }

  @Test
  void aScaleByNameBeatsOneByGlob() {
    assertThat(names("only=sort,load", "scale=*o??=7;sort=8")).isEqualTo("sort@n8 load@sf7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sort=many    | TextBench:sort cannot have the point "many". Write a number
          sort=1,000   | A comma separates values and cannot group digits.
          sort=1k,1000 | has the point 1000 twice
          sort=0       | is logarithmic, so its points must be above 0
          sort=        | needs at least one point
          lookup=tre   | TextBench:lookup cannot have the point "tre". Did you mean "tree"?
          """)
  void pointsThatDoNotSuitTheAxisAreRefused(String scale, String message) {
    assertThatThrownBy(() -> names("scale=" + scale))
        .hasMessageStartingWith("-Dbenchsuite.scale: ")
        .hasMessageContaining(message);
  }

  @Test
  void anIdCannotBeUsedTwice() {
    assertThatThrownBy(() -> plan(List.of(), TEXT, suite("c.TextBench", plain("uuid"))))
        .hasMessageContainingAll("TextBench:uuid is a duplicate", "a.TextBench and c.TextBench");
    assertThatThrownBy(
            () ->
                plan(
                    List.of(),
                    suite("XBench", plain("a@n1"), sweep("a", ScaleAxis.of("n", "", 1)))))
        .hasMessageContaining("XBench:a@n1 is a duplicate");
  }

  @Test
  void aRunHasALimitThatAFilterCanBringItUnder() {
    var huge =
        suite(
            "XBench",
            sweep(
                "a", ScaleAxis.of("n", "", IntStream.range(0, 10_001).asDoubleStream().toArray())));

    assertThatThrownBy(() -> plan(List.of(), huge))
        .hasMessageContaining("limit for one run is 10,000");
    assertThat(plan(Typed.onCommandLine("exclude=a@n0"), huge).size()).isEqualTo(10_000);
  }

  private static String names(String... settings) {
    return plan(Typed.onCommandLine(settings), TEXT, STORE).points().stream()
        .map(point -> point.rowName().name())
        .collect(joining(" "));
  }
}
