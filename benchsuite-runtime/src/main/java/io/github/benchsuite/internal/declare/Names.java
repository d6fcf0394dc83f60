package io.github.benchsuite.internal.declare;

import org.jspecify.annotations.Nullable;

/** The rule for every name that a user chooses: any printable text of a readable length. */
public final class Names {
  private static final int MAX_LENGTH = 200;

  private Names() {}

  /** Returns the name, or explains why it cannot name a {@code thing}. */
  public static String check(String thing, @Nullable String name) {
    if (name == null || name.isBlank()) {
      throw new IllegalArgumentException("Every " + thing + " needs a name that is not blank.");
    }
    if (name.length() > MAX_LENGTH) {
      throw refusal(thing, name.substring(0, 40) + "...", "is over " + MAX_LENGTH + " characters");
    }
    for (int i = 0; i < name.length(); i++) {
      if (Character.isISOControl(name.charAt(i))) {
        throw refusal(thing, name.substring(0, i) + "...", "has a line break or control character");
      }
    }
    return name;
  }

  private static IllegalArgumentException refusal(String thing, String start, String fault) {
    return new IllegalArgumentException(
        "The " + thing + " name \"" + start + "\" " + fault + ". Choose another.");
  }
}
