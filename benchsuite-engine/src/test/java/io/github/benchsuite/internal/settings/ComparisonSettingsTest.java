package io.github.benchsuite.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.message.UserError;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonSettingsTest {
  @Test
  void ofBaselineAndAgainstTheStrongerSourceWins() {
    assertThat(reference("baseline=v1", "against=git:main"))
        .isEqualTo(new Reference.Baseline("v1"));
    assertThat(reference("against= Merge-Base: origin/main", "baseline=v1"))
        .isEqualTo(new Reference.Commit("origin/main", true));
    assertThat(reference("baseline=", "against=dep:a.b:c:1.0-rc1"))
        .isEqualTo(new Reference.Dependency("a.b", "c", "1.0-rc1"));
  }

  @ParameterizedTest
  @CsvSource({"baseline=typed, saveBaseline=main", "saveBaseline=typed, baseline=main"})
  void theStrongerSourceNamesTheBaselineToSave(String typed, String inPom) {
    assertThat(comparing(typed, inPom).baselineToSave().name()).isEqualTo("typed");
  }

  @Test
  void aThresholdMayNameALabelledPoint() {
    assertThat(
            Typed.settings("thresholds=Text*=15, lookup@map=hash = 2.5 %;sort=0")
                .selection()
                .thresholds())
        .extracting(threshold -> threshold.rows().name(), Settings.Threshold::percent)
        .containsExactly(tuple("Text*", 15.0), tuple("lookup@map=hash", 2.5), tuple("sort", 0.0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      baseline=v1 against=git:main   | Keep one of the two
      against=main                   | Write git:REF
      against=git:--output=x         | Write git:REF
      against=dep:a:b                | Write git:REF
      baseline=../main               | a git ref goes in against
      saveBaseline=true              | It takes a baseline's name
      regressionThresholdPercent=-1  | Use a percentage from 0
      regressionThresholdPercent=2,5 | Write a number such as 0.5
      method=pared                   | Did you mean "paired"?
      """)
  void aMistakeIsGivenItsWayOut(String typed, String wayOut) {
    assertThatThrownBy(() -> Typed.settings(typed.split(" ", -1)))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(wayOut);
  }

  private static Reference reference(String typed, String inPom) {
    return comparing(typed, inPom).reference().orElseThrow();
  }

  private static ComparisonSettings comparing(String typed, String inPom) {
    return Typed.settings(
            Stream.concat(
                    Typed.onCommandLine(typed).stream(),
                    Typed.in(Origin.Source.POM, inPom).stream())
                .toList())
        .comparing();
  }
}
