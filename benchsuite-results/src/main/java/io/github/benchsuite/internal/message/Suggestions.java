package io.github.benchsuite.internal.message;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a misspelt name was meant to be. */
public final class Suggestions {
  private static final int LISTED = 8;

  private Suggestions() {}

  /** A sentence that offers the nearest name or, if none is near, the first few that exist. */
  public static String offer(String typed, Collection<String> known) {
    return didYouMean(typed, known, "Choose from: " + few(known) + ".");
  }

  /** A sentence that offers the nearest name or, if none is near, the given one. */
  public static String didYouMean(String typed, Collection<String> known, String otherwise) {
    return nearest(typed, known).map(name -> "Did you mean \"" + name + "\"?").orElse(otherwise);
  }

  /** Lists the first few names, and counts the others. */
  public static String few(Collection<String> names) {
    List<String> distinct = names.stream().distinct().toList();
    String some = distinct.stream().limit(LISTED).collect(joining(", "));
    int others = distinct.size() - LISTED;
    return others > 0 ? some + " and " + others + " more" : some;
  }

  /** The closest name, unless over a third of what was typed would have to change. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    String lowerCase = typed.toLowerCase(Locale.ROOT);
    int closest = Math.max(2, typed.length() / 3) + 1;
    Optional<String> nearest = Optional.empty();
    for (String name : known) {
      int distance =
          new LevenshteinDistance(closest).apply(lowerCase, name.toLowerCase(Locale.ROOT));
      if (distance >= 0 && distance < closest) {
        closest = distance;
        nearest = Optional.of(name);
      }
    }
    return nearest;
  }
}
