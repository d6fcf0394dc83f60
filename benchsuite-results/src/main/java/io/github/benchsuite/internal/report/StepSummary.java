package io.github.benchsuite.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;

/** The page that GitHub Actions shows for a step. Other tools write to it too. */
public record StepSummary(Path file) {
  /** GitHub drops a summary that is any larger, whole. */
  private static final long MAX_BYTES = 1 << 20;

  private static final String CUT = "\nThe rest is in comparison.md.\n";

  /** Adds as many lines as there is room for. The worst come first, so those are never cut. */
  public void append(ComparisonReport report, Console console) {
    long room = MAX_BYTES - file.toFile().length() - CUT.length();
    StringBuilder text = new StringBuilder();
    for (String line : ("\n" + report.markdown()).split("(?<=\n)", -1)) {
      room -= line.getBytes(UTF_8).length;
      if (room < 0) {
        text.append(text.isEmpty() ? "" : CUT);
        break;
      }
      text.append(line);
    }
    try {
      Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      console.warn("Could not add the comparison to GITHUB_STEP_SUMMARY: " + e);
    }
  }

  /** The file that GitHub Actions names in this environment, if it does. */
  public static Optional<StepSummary> in(Map<String, String> environment) {
    return Optional.ofNullable(environment.get("GITHUB_STEP_SUMMARY"))
        .filter(file -> !file.isBlank())
        .map(file -> new StepSummary(Path.of(file)));
  }
}
