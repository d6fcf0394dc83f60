package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.Console;
import java.nio.charset.Charset;
import org.apache.maven.plugin.logging.Log;

/** Maven's log. Where it cannot show our few special characters, they become plain ones. */
record MavenConsole(Log log) implements Console {
  /** A container without a locale writes ASCII, and would print question marks. */
  private static final boolean UNICODE =
      Charset.forName(System.getProperty("stdout.encoding", System.getProperty("native.encoding")))
          .newEncoder()
          .canEncode("µ±²³├└─…");

  @Override
  public void info(String line) {
    log.info(printable(line));
  }

  @Override
  public void warn(String line) {
    log.warn(printable(line));
  }

  @Override
  public void error(String line) {
    log.error(printable(line));
  }

  @Override
  public void alert(String line) {
    System.err.println("[WARNING] " + printable(line));
  }

  private static String printable(String line) {
    return UNICODE
        ? line
        : line.replace('µ', 'u')
            .replace('±', '~')
            .replace('├', '+')
            .replace('└', '\\')
            .replace('─', '-')
            .replace("…", "..")
            .replace("²", "^2")
            .replace("³", "^3");
  }
}
