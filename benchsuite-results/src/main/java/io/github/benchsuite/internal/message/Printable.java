package io.github.benchsuite.internal.message;

import java.nio.charset.Charset;

/** Makes a line fit for a terminal or a build's log. */
public final class Printable {
  /** A container without a locale writes ASCII, and would print question marks. */
  private static final boolean UNICODE =
      Charset.forName(System.getProperty("stdout.encoding", System.getProperty("native.encoding")))
          .newEncoder()
          .canEncode("µ±²³├└─…█░");

  private Printable() {}

  /** For text from elsewhere, in which an escape could rewrite the screen. */
  public static String withoutControls(String line) {
    return line.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
  }

  /** Hides passwords, and makes our few special characters plain where they cannot be shown. */
  public static String of(String text) {
    String line = Passwords.hide(text);
    return UNICODE
        ? line
        : line.replace('µ', 'u')
            .replace('±', '~')
            .replace('├', '+')
            .replace('└', '\\')
            .replace('─', '-')
            .replace('█', '#')
            .replace('░', '.')
            .replace("…", "..")
            .replace("²", "^2")
            .replace("³", "^3");
  }
}
