package io.github.benchsuite.internal.message;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The form of the secrets that open a team's server, by which they are known wherever they turn up.
 */
public final class Credentials {
  public static final String KEY_VARIABLE = "BENCHSUITE_API_KEY";
  public static final String TOKEN_VARIABLE = "BENCHSUITE_TOKEN";

  private static final String PREFIX = "bsk_";
  private static final int BYTES = 32;
  private static final Pattern FORM = Pattern.compile(PREFIX + "\\p{XDigit}{" + 2 * BYTES + "}");

  private Credentials() {}

  public static String create(SecureRandom random) {
    byte[] bytes = new byte[BYTES];
    random.nextBytes(bytes);
    return PREFIX + HexFormat.of().formatHex(bytes);
  }

  public static boolean isOne(String text) {
    return FORM.matcher(text).matches();
  }

  public static boolean areIn(String text) {
    return FORM.matcher(text).find();
  }

  /** Replaces each that a text holds. */
  public static String hide(String text, String replacement) {
    return text.contains(PREFIX) ? FORM.matcher(text).replaceAll(replacement) : text;
  }

  /** Keeps them from a child process, under whatever name they came. */
  public static void withhold(ProcessBuilder child) {
    child.environment().keySet().removeAll(List.of(KEY_VARIABLE, TOKEN_VARIABLE));
    child.environment().values().removeIf(Credentials::areIn);
  }
}
