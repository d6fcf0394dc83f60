package io.github.benchsuite.internal.change;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/**
 * Knows the lines in which build tools record when they ran. They differ between any two builds.
 */
final class BuildTimes {
  private static final Pattern FILES =
      Pattern.compile("META-INF/(MANIFEST\\.MF|maven/.*/pom\\.properties)");

  private static final Pattern LINES =
      Pattern.compile("(?m)^(#|Bnd-LastModified:|Buil[dt]-(Date|Time|Timestamp):).*");

  private BuildTimes() {}

  static boolean mayBeIn(String file) {
    return FILES.matcher(file).matches();
  }

  static String removedFrom(byte[] content) {
    return LINES.matcher(new String(content, ISO_8859_1)).replaceAll("");
  }
}
