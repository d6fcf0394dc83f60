package io.github.benchsuite.internal.files;

/**
 * Matching where {@code *} is any text, {@code ?} is any character, and nothing else is special.
 */
public final class Glob {
  private Glob() {}

  /** Only the latest star is ever retried, so no pattern can make this take exponential time. */
  public static boolean matches(String glob, String text) {
    int g = 0;
    int t = 0;
    int afterStar = -1;
    int starEnd = 0;
    while (t < text.length()) {
      if (g < glob.length() && glob.charAt(g) == '*') {
        afterStar = ++g;
        starEnd = t;
      } else if (g < glob.length() && (glob.charAt(g) == '?' || glob.charAt(g) == text.charAt(t))) {
        g++;
        t++;
      } else if (afterStar >= 0) {
        g = afterStar;
        t = ++starEnd;
      } else {
        return false;
      }
    }
    while (g < glob.length() && glob.charAt(g) == '*') {
      g++;
    }
    return g == glob.length();
  }

  /** Whether this has no wildcard. */
  public static boolean isLiteral(String glob) {
    return !glob.contains("*") && !glob.contains("?");
  }
}
