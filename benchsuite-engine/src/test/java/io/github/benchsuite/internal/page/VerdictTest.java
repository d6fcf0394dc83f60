package io.github.benchsuite.internal.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Resources;
import io.github.benchsuite.internal.results.Tone;
import io.github.benchsuite.internal.settings.Typed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictTest {
  @TempDir Path folder;

  @Test
  void aRunThatJudgedNothingIsNoGoodNews() throws IOException {
    assertThat(verdictOn("results-with-growth.json", List.of()))
        .extracting(Verdict::tone, Verdict::headline)
        .containsExactly(Tone.PLAIN, "8 rows measured, none compared");
  }

  @Test
  void aSkipIsNeverShownAsAPass() throws IOException {
    assertThat(verdictOn("results-with-tasks.json", List.of()))
        .extracting(Verdict::tone, Verdict::headline)
        .containsExactly(Tone.DOUBTFUL, "4 skipped rows");
  }

  @Test
  void whatFailedTheBuildLeadsThePageThoughNoFileShowsIt() throws IOException {
    Verdict verdict = verdictOn("results-with-growth.json", List.of("sort@n5 is required."));

    assertThat(verdict.tone()).isEqualTo(Tone.BAD);
    assertThat(verdict.details()).startsWith("sort@n5 is required.");
  }

  @Test
  void theComparisonOfAnEarlierRunDoesNotCount() throws IOException {
    Files.writeString(
        folder.resolve("comparison.json"), Resources.text("formats/1/comparison.json"));

    assertThat(verdictOn("results.json", List.of()).headline()).isEqualTo("2 failed rows");
  }

  private Verdict verdictOn(String results, List<String> faults) throws IOException {
    Path file =
        Files.writeString(folder.resolve("results.json"), Resources.text("formats/1/" + results));
    return Verdict.of(
        List.of(ModuleReports.read("shop", file, Typed.module(folder, folder))), faults);
  }
}
