package io.github.benchsuite.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ResultsFormatTest {
  @Test
  void aFileOfFormat1OpensWhole() throws IOException {
    assertThat(Json.write(Resources.resultsOfFormat1()))
        .isEqualTo(Resources.text("formats/1/results.json"));
  }

  @Test
  void aRowThatWasNotTimedHasNoTimesRatherThanZeros() throws IOException {
    assertThat(Resources.resultsOfFormat1().results())
        .filteredOn(row -> row.timing() == null)
        .extracting(Row::name)
        .containsExactly("throws", "spins", "import@sf0.5", "import@sf1");
  }
}
