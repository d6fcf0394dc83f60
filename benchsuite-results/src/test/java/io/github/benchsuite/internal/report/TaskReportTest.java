package io.github.benchsuite.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.message.Transcript;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Resources;
import io.github.benchsuite.internal.results.Results;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The results have a benchmark for each layout. */
class TaskReportTest {
  @Test
  void theMarkdownMatchesTheGoldenOne() throws IOException {
    assertThat(MarkdownReport.of(results())).isEqualTo(Resources.text("golden/tasks.md"));
  }

  @Test
  void theConsoleMatchesTheGoldenOne() throws IOException {
    List<String> console = new ArrayList<>();
    ConsoleReport.print(results(), "results.json", new Transcript(console));

    assertThat(console).isEqualTo(Resources.text("golden/tasks.txt").lines().toList());
  }

  private static Results results() throws IOException {
    return Json.read(Resources.text("formats/1/results-with-tasks.json"), Results.class);
  }
}
