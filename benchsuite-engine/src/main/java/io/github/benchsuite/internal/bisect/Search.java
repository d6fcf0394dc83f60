package io.github.benchsuite.internal.bisect;

import io.github.benchsuite.internal.results.Bisection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Narrows down which commit was the first slow one, also across merges. */
final class Search {
  /** A set of ancestors for each commit takes the square of this in bits. */
  static final int MOST_COMMITS = 20_000;

  private final List<String> commits;

  /** For each commit: itself and its ancestors. */
  private final List<BitSet> ancestry = new ArrayList<>();

  private final BitSet suspects = new BitSet();
  private final BitSet passedOver = new BitSet();

  /**
   * Takes each commit's parents, oldest first. The last is slow, and those that are not listed are
   * fast.
   */
  Search(Map<String, List<String>> parents) {
    this.commits = List.copyOf(parents.keySet());
    Map<String, BitSet> known = new HashMap<>();
    parents.forEach(
        (commit, own) -> {
          BitSet all = new BitSet();
          all.set(ancestry.size());
          own.forEach(parent -> all.or(known.getOrDefault(parent, new BitSet())));
          ancestry.add(all);
          known.put(commit, all);
        });
    suspects.set(0, commits.size());
  }

  /** The commit whose answer would tell most, if any is left to try. */
  Optional<String> next() {
    int knownSlow = suspects.length() - 1;
    return suspects.stream()
        .filter(index -> index != knownSlow && !passedOver.get(index))
        .mapToObj(index -> Map.entry(commits.get(index), worthOf(index)))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  void learn(String commit, Bisection.Outcome outcome) {
    int index = commits.indexOf(commit);
    switch (outcome) {
      case SLOW -> suspects.and(ancestry.get(index));
      case FAST -> suspects.andNot(ancestry.get(index));
      case UNSURE, SKIPPED -> passedOver.set(index);
    }
  }

  /** Oldest first. The last is known to be slow. */
  List<String> suspects() {
    return suspects.stream().mapToObj(commits::get).toList();
  }

  /**
   * How many suspects its answer clears at least. A broken commit's neighbours tend to be broken
   * too.
   */
  private int worthOf(int index) {
    BitSet behind = (BitSet) ancestry.get(index).clone();
    behind.and(suspects);
    int cleared = Math.min(behind.cardinality(), suspects.cardinality() - behind.cardinality());
    return passedOver.stream().map(broken -> Math.abs(broken - index)).reduce(cleared, Math::min);
  }
}
