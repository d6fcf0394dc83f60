package io.github.benchsuite.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.message.Transcript;
import io.github.benchsuite.internal.results.Resources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GateReportTest {
  @Test
  void theMarkdownMatchesTheGoldenOne() throws IOException {
    assertThat(report().markdown()).isEqualTo(Resources.text("golden/scaling.md"));
  }

  @Test
  void theConsoleMatchesTheGoldenOne() throws IOException {
    List<String> console = new ArrayList<>();

    report().print("scaling.md", new Transcript(console));

    assertThat(console).isEqualTo(Resources.text("golden/scaling.txt").lines().toList());
  }

  private static GateReport report() throws IOException {
    return new GateReport(Resources.scalingOfFormat1());
  }
}
