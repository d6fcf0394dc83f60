package io.github.benchsuite.internal.message;

import java.util.List;

/** A console that keeps its lines. */
public record Transcript(List<String> lines) implements Console {
  @Override
  public void info(String line) {
    lines.add(line);
  }

  @Override
  public void warn(String line) {
    lines.add("[WARNING] " + line);
  }

  @Override
  public void error(String line) {
    lines.add("[ERROR] " + line);
  }

  @Override
  public void alert(String line) {
    lines.add("[STDERR] " + line);
  }

  @Override
  public void print(String line) {
    lines.add("[STDOUT] " + line);
  }
}
