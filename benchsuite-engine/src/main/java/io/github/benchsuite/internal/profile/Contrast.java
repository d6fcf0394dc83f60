package io.github.benchsuite.internal.profile;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The same part of two profiles. Without old code, {@code before} is empty. */
record Contrast(Stacks before, Stacks after) {

  double growth() {
    return after.total() - before.total();
  }

  /** Whether the growth is more than the luck of sampling would give. */
  boolean isClear() {
    double variance =
        Stream.of(before, after)
            .flatMap(side -> side.costs().values().stream())
            .mapToDouble(Cost::variance)
            .sum();
    return growth() > 3 * Math.sqrt(variance);
  }

  /** Splits both sides alike, in the order of the keys. */
  <K extends Comparable<K>> Map<K, Contrast> by(Function<List<StackTraceElement>, K> key) {
    Map<K, Contrast> parts = new TreeMap<>();
    Map<K, Stacks> old = before.by(key);
    old.forEach((name, stacks) -> parts.put(name, new Contrast(stacks, Stacks.NONE)));
    after
        .by(key)
        .forEach(
            (name, stacks) ->
                parts.put(name, new Contrast(old.getOrDefault(name, Stacks.NONE), stacks)));
    return parts;
  }

  /** The part that grew most. There must be a stack. */
  <K extends Comparable<K>> Map.Entry<K, Contrast> worstBy(
      Function<List<StackTraceElement>, K> key) {
    return Collections.max(
        by(key).entrySet(), Comparator.comparingDouble(part -> part.getValue().growth()));
  }
}
