package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Printable;
import org.apache.maven.plugin.logging.Log;

/** Maven's log. */
record MavenConsole(Log log) implements Console {
  @Override
  public void info(String line) {
    log.info(Printable.of(line));
  }

  @Override
  public void warn(String line) {
    log.warn(Printable.of(line));
  }

  @Override
  public void error(String line) {
    log.error(Printable.of(line));
  }

  @Override
  public void alert(String line) {
    System.err.println("[WARNING] " + Printable.of(line));
  }

  @Override
  public void print(String line) {
    System.out.println(line);
  }
}
