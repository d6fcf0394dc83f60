package io.github.benchsuite.internal.message;

/** Where lines for the user go. */
public interface Console {
  void info(String line);

  void warn(String line);

  void error(String line);

  /** A warning that goes to standard error, where a quiet build shows it too. */
  void alert(String line);

  /** Data for another program, which goes to standard output as it is. */
  void print(String line);
}
