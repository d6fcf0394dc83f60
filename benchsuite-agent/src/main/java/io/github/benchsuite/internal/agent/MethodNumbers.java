package io.github.benchsuite.internal.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the methods outside the JDK. Overloads share a number, as they do a name in a stack. */
public final class MethodNumbers {
  private static final Map<String, Integer> NUMBERS = new HashMap<>();
  private static final List<String> NAMES = new ArrayList<>();

  private MethodNumbers() {}

  /** Returns a name such as {@code demo.Csv.split}. */
  public static synchronized String nameOf(int number) {
    return NAMES.get(number);
  }

  static synchronized int numberOf(String name) {
    Integer number = NUMBERS.get(name);
    if (number == null) {
      number = NAMES.size();
      NUMBERS.put(name, number);
      NAMES.add(name);
    }
    return number;
  }
}
