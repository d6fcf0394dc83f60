package io.github.benchsuite.internal.explore;

import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.gate.ShapeMeter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * A shape that was screened.
 *
 * @param bend how much faster than linearly its work grew: 0 for a line, and 0.5 for a parabola
 * @param grows whether its work grew at all
 * @param traits which methods it enters, and how their calls grow
 */
record Suspect(Shape shape, double bend, boolean grows, BitSet traits) {
  /** A buffer that doubles bends a line by more than this, so any less tells nothing. */
  private static final double LEAST_BEND = 0.005;

  /** Among the shapes that bend this much, the shortest make the best findings. */
  private static final double CLEAR_BEND = 0.25;

  private static final Comparator<Suspect> WORST_FIRST =
      Comparator.comparingDouble((Suspect each) -> -Math.min(CLEAR_BEND, each.bend))
          .thenComparing(each -> !each.grows)
          .thenComparingInt(each -> each.shape.at(1).length());

  static Suspect of(Shape shape, ShapeMeter.Screening counts) {
    BitSet traits = new BitSet();
    counts.traits().forEach(traits::set);
    long first = counts.medium() - counts.small();
    long second = counts.large() - counts.medium();
    double bend = second > 0 ? Math.min(1, 1 - 2.0 * first / second) : 0;
    return new Suspect(shape, bend < LEAST_BEND ? 0 : bend, second > 0, traits);
  }

  Suspect cleared() {
    return new Suspect(shape, 0, grows, traits);
  }

  /**
   * Returns up to so many suspects, in rounds. A round goes through them from the worst, and takes
   * each that has a trait which is new to it. So one fault's many spellings do not crowd out
   * others.
   */
  static List<Suspect> pick(int most, List<Suspect> all) {
    List<Suspect> left = all.stream().sorted(WORST_FIRST).toList();
    List<Suspect> picked = new ArrayList<>();
    while (picked.size() < most && !left.isEmpty()) {
      BitSet seen = new BitSet();
      List<Suspect> later = new ArrayList<>();
      int start = picked.size();
      for (Suspect suspect : left) {
        int before = seen.cardinality();
        seen.or(suspect.traits);
        (picked.size() == start || seen.cardinality() > before ? picked : later).add(suspect);
      }
      left = later;
    }
    return picked.subList(0, Math.min(most, picked.size()));
  }
}
