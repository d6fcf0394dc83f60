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

class ReportsTest {
  @TempDir Path folder;

  @Test
  void theFilesOfARunMatchTheGoldenOnes() throws IOException {
    new OutputFolder(folder).write(Resources.resultsOfFormat1());

    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("results.json", "results.md", "results.csv");
    assertThat(Files.readString(folder.resolve("results.md")))
        .isEqualTo(Resources.text("golden/results.md"));
    assertThat(Files.readString(folder.resolve("results.csv")))
        .isEqualTo(Resources.text("golden/results.csv"));
  }

  @Test
  void theConsoleMatchesTheGoldenOne() throws IOException {
    List<String> lines = new ArrayList<>();

    ConsoleReport.print(Resources.resultsOfFormat1(), "results.json", new Transcript(lines));

    assertThat(lines).isEqualTo(Resources.text("golden/console.txt").lines().toList());
  }

  @Test
  void markupInANameStaysText() {
    assertThat(Markdown.escape("a\\|b `c` *d* [e](f) _g_ h_i &lt; <j>\r\n# k"))
        .isEqualTo("a\\\\\\|b \\`c\\` \\*d\\* \\[e\\](f) \\_g\\_ h_i &amp;lt; &lt;j&gt; \\# k");
  }
}
