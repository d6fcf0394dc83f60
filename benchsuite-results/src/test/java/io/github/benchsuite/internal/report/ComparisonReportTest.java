package io.github.benchsuite.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.message.Transcript;
import io.github.benchsuite.internal.results.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonReportTest {
  private static final int GITHUBS_LIMIT = 1 << 20;

  private final List<String> console = new ArrayList<>();

  @TempDir Path folder;

  @Test
  void theMarkdownMatchesTheGoldenOne() throws IOException {
    assertThat(report().markdown()).isEqualTo(Resources.text("golden/comparison.md"));
  }

  @Test
  void theConsoleMatchesTheGoldenOne() throws IOException {
    report().print(List.of(), "comparison.md", new Transcript(console));

    assertThat(console).isEqualTo(Resources.text("golden/comparison.txt").lines().toList());
  }

  @Test
  void aStepSummaryKeepsWhatOtherToolsWrote() throws IOException {
    Path file = Files.writeString(folder.resolve("summary.md"), "Tests passed");

    new StepSummary(file).append(report(), new Transcript(console));

    assertThat(Files.readString(file)).isEqualTo("Tests passed\n" + report().markdown());
  }

  @Test
  void aStepSummaryThatIsNearlyFullGetsTheWorstRows() throws IOException {
    Path file = Files.writeString(folder.resolve("summary.md"), "x".repeat(GITHUBS_LIMIT - 560));

    new StepSummary(file).append(report(), new Transcript(console));

    assertThat(Files.size(file)).isLessThanOrEqualTo(GITHUBS_LIMIT);
    assertThat(Files.readString(file).replaceFirst("x+", ""))
        .contains("REGRESSION |")
        .doesNotContain("improvement |")
        .endsWith("The rest is in comparison.md.\n");
  }

  @Test
  void aStepSummaryThatCannotBeWrittenCostsAWarning() throws IOException {
    new StepSummary(folder.resolve("gone/summary.md")).append(report(), new Transcript(console));

    assertThat(console).singleElement().asString().contains("GITHUB_STEP_SUMMARY");
  }

  private static ComparisonReport report() throws IOException {
    return new ComparisonReport(Resources.comparisonOfFormat1());
  }
}
