package io.github.benchsuite.internal.metering;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.agent.Sample;
import io.github.benchsuite.internal.stack.CallSite;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the line whose work grew fastest, from stacks that were sampled by work done. */
final class HotSpot {
  /** A smaller share of a line's growth may be an accident of sampling. */
  private static final double TELLING_SHARE = 0.01;

  /** The work under one line of the user's, less that of any of their code that it calls. */
  private static final class Line {
    final String name;
    final Set<String> callers = new HashSet<>();
    final Map<String, Double> excessByCall = new TreeMap<>();
    double base;
    double scaled;

    Line(String name) {
      this.name = name;
    }

    /** What it did beyond linear growth. */
    double excess() {
      return scaled - PerfContract.SCALE_STEP.value() * base;
    }

    boolean isOverCeiling() {
      return scaled > PerfContract.CEILING.value() * base;
    }

    @Override
    public String toString() {
      return name + Collections.max(excessByCall.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
  }

  private final Map<String, Line> lines = new TreeMap<>();

  private HotSpot() {}

  /** Such as {@code Csv.split(Csv.java:12), calling String.substring}. */
  static Optional<String> between(List<Sample> base, List<Sample> scaled) {
    HotSpot spots = new HotSpot();
    for (Sample sample : base) {
      CallSite.in(sample.stack()).ifPresent(site -> spots.add(site, sample.units(), 0));
    }
    for (Sample sample : scaled) {
      CallSite.in(sample.stack()).ifPresent(site -> spots.add(site, 0, sample.units()));
    }
    return worstOf(spots.lines.values().stream()).map(spots::culpritBehind).map(Line::toString);
  }

  private void add(CallSite site, long baseUnits, long scaledUnits) {
    Line line = lines.computeIfAbsent(site.line(), Line::new);
    double before = line.excess();
    line.base += (double) baseUnits;
    line.scaled += (double) scaledUnits;
    line.excessByCall.merge(site.call(), line.excess() - before, Double::sum);
    line.callers.addAll(site.callers());
  }

  /** An {@code equals} that is called too often is not at fault. The search that calls it is. */
  private Line culpritBehind(Line top) {
    return worstOf(
            lines.values().stream()
                .filter(line -> top.callers.contains(line.name))
                .filter(
                    line -> line.isOverCeiling() && line.excess() > TELLING_SHARE * top.excess()))
        .orElse(top);
  }

  private static Optional<Line> worstOf(Stream<Line> candidates) {
    return candidates.max(Comparator.comparingDouble(Line::excess));
  }
}
