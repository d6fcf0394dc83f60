package io.github.benchsuite.internal.message;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Spells numbers for people: four significant digits, a fitting unit, and always a point. */
public final class Quantities {
  private static final MathContext DIGITS = new MathContext(4);

  private Quantities() {}

  /** A measured time, such as {@code 12.31 µs}. */
  public static String time(double nanos) {
    return scaled(nanos, 1000, List.of("ns", "µs", "ms", "s"));
  }

  /** A size, such as {@code 24 B} or {@code 1.500 KiB}. */
  public static String bytes(double bytes) {
    if (bytes < 1023.5) {
      return Math.round(bytes) + " B";
    }
    return scaled(bytes / 1024, 1024, List.of("KiB", "MiB", "GiB"));
  }

  /** A number without a unit. A whole one keeps all its digits, since it may be a count. */
  public static String number(double value) {
    boolean whole = value == Math.rint(value) || Math.abs(value) >= 1000;
    return whole ? String.format(Locale.ROOT, "%,.0f", value) : significant(value);
  }

  /** A number in full, for files, and never with an exponent. */
  public static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** A fraction as a percentage with one decimal. */
  public static String percent(double fraction) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * fraction);
  }

  /** A change, with its sign and one decimal. */
  public static String signed(double value) {
    return String.format(Locale.ROOT, "%+.1f", value);
  }

  /** A span that someone chose or waits for, such as {@code 90 s} or {@code 5 min}. */
  public static String duration(Duration span) {
    if (span.compareTo(Duration.ofSeconds(1)) < 0) {
      return plain(span.toNanos() / 1e6) + " ms";
    }
    if (span.toSeconds() < 120) {
      return plain(span.toMillis() / 1e3) + " s";
    }
    int seconds = span.toSecondsPart();
    return span.toMinutes() + " min" + (seconds == 0 ? "" : " " + seconds + " s");
  }

  /** A span that is only an estimate, in whole seconds or minutes. */
  public static String roughly(Duration span) {
    return duration(
        span.toSeconds() < 120
            ? Duration.ofSeconds(Math.max(1, span.toSeconds()))
            : Duration.ofMinutes(span.plusSeconds(30).toMinutes()));
  }

  /** A count with its noun, such as {@code 1 fork} or {@code 3 forks}. */
  public static String count(long count, String noun) {
    return number((double) count) + " " + noun + (count == 1 ? "" : "s");
  }

  private static String scaled(double value, int step, List<String> units) {
    int unit = 0;
    double shown = value;
    while (unit < units.size() - 1 && new BigDecimal(shown).round(DIGITS).doubleValue() >= step) {
      shown /= step;
      unit++;
    }
    return significant(shown) + " " + units.get(unit);
  }

  private static String significant(double value) {
    BigDecimal rounded = new BigDecimal(value).round(DIGITS);
    return rounded
        .setScale(rounded.scale() + DIGITS.getPrecision() - rounded.precision())
        .toPlainString();
  }
}
