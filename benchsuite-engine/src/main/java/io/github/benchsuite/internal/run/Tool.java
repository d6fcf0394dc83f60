package io.github.benchsuite.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Asks another program for a fact that a run can do without. */
final class Tool {
  private Tool() {}

  /** What the program printed, or nothing if it is not installed or failed. */
  static List<String> lines(Path directory, String... command) {
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      process.getOutputStream().close();
      try (InputStream output = process.getInputStream()) {
        String text = new String(output.readAllBytes(), UTF_8);
        return process.onExit().join().exitValue() == 0 ? text.lines().toList() : List.of();
      }
    } catch (IOException notInstalled) {
      return List.of();
    }
  }
}
