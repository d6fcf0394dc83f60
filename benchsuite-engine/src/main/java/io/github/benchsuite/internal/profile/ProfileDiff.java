package io.github.benchsuite.internal.profile;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The times, or the allocations, of two profiles side by side. Without old code, {@code before} is
 * empty.
 */
record ProfileDiff(Stacks before, Stacks after) {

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
  <K extends Comparable<K>> Map<K, ProfileDiff> by(Function<List<StackTraceElement>, K> key) {
    Map<K, ProfileDiff> parts = new TreeMap<>();
    Map<K, Stacks> old = before.by(key);
    old.forEach((name, stacks) -> parts.put(name, new ProfileDiff(stacks, Stacks.NONE)));
    after
        .by(key)
        .forEach(
            (name, stacks) ->
                parts.put(name, new ProfileDiff(old.getOrDefault(name, Stacks.NONE), stacks)));
    return parts;
  }

  /** The part that grew most. There must be a stack. */
  <K extends Comparable<K>> Map.Entry<K, ProfileDiff> worstBy(
      Function<List<StackTraceElement>, K> key) {
    return Collections.max(
        by(key).entrySet(), Comparator.comparingDouble(part -> part.getValue().growth()));
  }
}
