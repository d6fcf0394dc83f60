package io.github.benchsuite.internal.workload;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of so many processes, counted from 1. */
public record Client(int number, int count) {
  public static final int MAX_COUNT = 1_000_000;
  public static final Client ALONE = new Client(1, 1);

  private static final Pattern FORM = Pattern.compile("\\h*(\\d{1,9})\\h*/\\h*(\\d{1,9})\\h*");

  public Client {
    if (count < 1 || count > MAX_COUNT) {
      throw new IllegalArgumentException("There can be from 1 to " + MAX_COUNT + " of them.");
    }
    if (number < 1 || number > count) {
      throw new IllegalArgumentException(
          "They are counted from 1, so use 1/" + count + " to " + count + "/" + count + ".");
    }
  }

  /** Reads what {@link #toString} writes. */
  public static Client parse(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      throw new IllegalArgumentException("Write which of how many, such as 3/7.");
    }
    return new Client(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
