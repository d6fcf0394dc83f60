package io.github.benchsuite.internal.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Printable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.function.Consumer;
import org.apache.maven.plugin.logging.Log;

/** Maven's log. */
record MavenConsole(Log log) implements Console {
  private static final PrintStream STANDARD_ERROR =
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);

  @Override
  public void info(String line) {
    write(log::info, "[INFO] ", line);
  }

  @Override
  public void warn(String line) {
    write(log::warn, "[WARNING] ", line);
  }

  @Override
  public void error(String line) {
    write(log::error, "[ERROR] ", line);
  }

  @Override
  public void alert(String line) {
    write(text -> System.err.println("[WARNING] " + text), "[WARNING] ", line);
  }

  @Override
  public void print(String line) {
    System.out.println(line);
  }

  /** Maven 4 closes its terminal in a shutdown hook, while an interrupted goal still reports. */
  private static void write(Consumer<String> level, String label, String line) {
    try {
      level.accept(Printable.of(line));
    } catch (IllegalStateException terminalClosed) {
      STANDARD_ERROR.println(label + Printable.of(line));
    }
  }
}
