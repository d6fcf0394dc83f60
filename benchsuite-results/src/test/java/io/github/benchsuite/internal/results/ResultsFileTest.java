package io.github.benchsuite.internal.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsFileTest {
  @TempDir Path folder;

  private String clean;

  @BeforeEach
  void readTheFixture() throws IOException {
    clean = Resources.text("formats/1/results.json");
  }

  @Test
  void aFileThatAnEditorSavedAgainReadsTheSame() throws Exception {
    ObjectMapper editor = new ObjectMapper().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
    String reordered = editor.writeValueAsString(editor.readValue(clean, Object.class));

    for (byte[] saved :
        List.of(
            ("\uFEFF" + clean.replace("\n", "\r\n")).getBytes(UTF_8),
            clean.getBytes(StandardCharsets.UTF_16),
            reordered.getBytes(UTF_8))) {
      assertThat(read(saved)).isEqualTo(Resources.resultsOfFormat1());
    }
  }

  @Test
  void aFieldFromALaterReleaseIsPassedOver() throws Exception {
    assertThat(read(clean.replace("\"suite\":", "\"colour\": [1], \"suite\":").getBytes(UTF_8)))
        .isEqualTo(Resources.resultsOfFormat1());
  }

  @Test
  void aFileCutOffAnywhereIsCalledTruncated() {
    byte[] whole = clean.strip().getBytes(UTF_8);
    new Random(1)
        .ints(300, 1, whole.length)
        .forEach(
            length ->
                assertThatThrownBy(() -> read(Arrays.copyOf(whole, length)))
                    .isInstanceOf(ResultsFile.Damaged.class)
                    .hasMessageStartingWith("main.json is truncated"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (?s).*              |                          | main.json is empty.
      (?m)^  "runs"       | <<<<<<< HEAD             | main.json:5: there is an unresolved merge conflict.
      "format": 1         | "version": 1             | main.json has no "format", so benchsuite did not write it.
      "benchmark_id"      | "id"                     | main.json lacks "benchmark_id" at results[0].
      "results": \\[      | "results": [null,        | main.json lacks "results".
      "status": "ok"      | "status": "fine"         | main.json has a value of the wrong kind at results[0].status.
      "id": "             | "id": "other-            | main.json lacks the run
      "format": 1         | "format": 1, "format": 1 | main.json:2: this is not valid JSON: Duplicate field
      """)
  void damageIsNamedWithItsPlace(String pattern, String replacement, String message) {
    String damaged = clean.replaceFirst(pattern, requireNonNullElse(replacement, ""));

    assertThatThrownBy(() -> read(damaged.getBytes(UTF_8)))
        .isInstanceOf(ResultsFile.Damaged.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void aNewerFormatAsksForANewerPlugin() {
    assertThatThrownBy(() -> read("{\"results\": 7, \"format\": 2}".getBytes(UTF_8)))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("main.json has format 2")
        .hasMessageContaining("newer version");
  }

  private Results read(byte[] content) throws IOException, ResultsFile.Damaged {
    return ResultsFile.read(Files.write(folder.resolve("main.json"), content), "main.json");
  }
}
