package io.github.benchsuite.internal.gate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A family of texts, with one for each size {@code n}, whose length is linear in that. */
public record Shape(List<Part> parts) {
  /** Numbers begin here, so that all have one length. */
  private static final int FIRST_NUMBER = 100_000;

  private static final int DIGITS = 6;

  /** How often a part's text appears. */
  public enum Times {
    ONCE,
    REPEATED,
    /** Repeated, each time with another number after it, so that a name which ends it differs. */
    NUMBERED
  }

  /** A piece of each text. */
  public record Part(Times times, String text) {
    public static Part once(String text) {
      return new Part(Times.ONCE, text);
    }

    public static Part repeated(String text) {
      return new Part(Times.REPEATED, text);
    }

    private int lengthPerRepeat() {
      return switch (times) {
        case ONCE -> 0;
        case REPEATED -> text.length();
        case NUMBERED -> text.length() + DIGITS;
      };
    }

    private String toJava() {
      return switch (times) {
        case ONCE -> literal(text);
        case REPEATED -> literal(text) + ".repeat(n)";
        case NUMBERED ->
            "IntStream.range(0, n).mapToObj(i -> "
                + literal(text)
                + " + ("
                + FIRST_NUMBER
                + " + i)).collect(Collectors.joining())";
      };
    }
  }

  /** Drops the parts that add nothing, and joins neighbours that appear once. */
  public Shape {
    List<Part> kept = new ArrayList<>();
    for (Part part : parts) {
      int last = kept.size() - 1;
      if (part.times == Times.ONCE && last >= 0 && kept.get(last).times == Times.ONCE) {
        kept.set(last, Part.once(kept.get(last).text + part.text));
      } else if (!part.text.isEmpty() || part.times == Times.NUMBERED) {
        kept.add(part);
      }
    }
    parts = List.copyOf(kept);
  }

  public static Shape of(Part... parts) {
    return new Shape(List.of(parts));
  }

  /** Returns the text of one size. */
  public String at(int n) {
    StringBuilder all = new StringBuilder();
    for (Part part : parts) {
      if (part.times == Times.NUMBERED) {
        for (int i = 0; i < n; i++) {
          all.append(part.text).append(FIRST_NUMBER + i);
        }
      } else {
        all.append(part.text.repeat(part.times == Times.ONCE ? 1 : n));
      }
    }
    return all.toString();
  }

  /** How many characters each text has more than the one before. */
  public int lengthPerRepeat() {
    return parts.stream().mapToInt(Part::lengthPerRepeat).sum();
  }

  /** Returns a Java expression in {@code n} for the text, in printable ASCII. */
  public String toJava() {
    return parts.stream().map(Part::toJava).collect(joining(" + "));
  }

  private static String literal(String text) {
    return text.chars().mapToObj(Shape::escaped).collect(joining("", "\"", "\""));
  }

  private static String escaped(int character) {
    return switch (character) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      case '"', '\\' -> "\\" + (char) character;
      default ->
          character >= ' ' && character <= '~'
              ? Character.toString(character)
              : String.format(Locale.ROOT, "\\u%04x", character);
    };
  }
}
