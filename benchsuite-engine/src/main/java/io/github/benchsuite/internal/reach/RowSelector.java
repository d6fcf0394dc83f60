package io.github.benchsuite.internal.reach;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.system.Interrupted;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Decides for each row of a module whether it needs pairs. */
public final class RowSelector implements AutoCloseable {
  private final PairBudget budget;
  private final SharedFork shared;

  /** By the two classpaths. It is empty where they could not be read. */
  private final Map<List<List<Path>>, Optional<WatchedSides>> compared = new HashMap<>();

  private final Map<List<List<Path>>, String> whyUnreadable = new HashMap<>();

  /** Takes today's drivers, and all the points that it may be asked about. */
  public RowSelector(Drivers today, List<PlannedPoint> points, PairBudget budget) {
    this.budget = budget;
    this.shared = new SharedFork(today.sharedBy(points));
  }

  /** Whether nothing differs between two sides, so that their rows need no watching. */
  public boolean areAlike(Side old, Side today) {
    return sidesOf(old, today).filter(sides -> sides.changes().isEmpty()).isPresent();
  }

  /**
   * Finds out whether what differs between two sides reaches their row.
   *
   * @param hasTime whether a row that could reach a change may be watched for as long as it takes
   */
  public Reach select(Side old, Side today, boolean hasTime) {
    Optional<WatchedSides> sides = sidesOf(old, today);
    if (sides.isEmpty()) {
      return Reach.Reached.inDoubt(
          "the two sides could not be compared: "
              + whyUnreadable.get(classpathsOf(old, today))
              + ".");
    }
    boolean alike = areAlike(old, today);
    if (!today.point().isSteady()) {
      return alike ? new Reach.Untouched(Optional.empty()) : new Reach.Unwatched();
    }
    if (!alike) {
      shared.close();
      return sides.get().watch(old, today, Optional.of(budget).filter(any -> hasTime));
    }
    try {
      return new Reach.Untouched(Optional.of(shared.measure(today.point())));
    } catch (ForkFailure reportedByItsPairs) {
      return new Reach.Unwatched();
    }
  }

  /** Ends the JVM that rows may have shared, so that it disturbs no measurement. */
  public void endSelection() {
    shared.close();
  }

  /** Runs a row that was not watched once more, to name the changes that it uses. */
  public Optional<List<String>> usedByOneRun(Side old, Side today) {
    Optional<WatchedSides> sides = sidesOf(old, today).filter(each -> !each.changes().isEmpty());
    try {
      return sides.isEmpty() ? Optional.empty() : Optional.of(sides.get().usedByOneRun(today));
    } catch (ForkFailure | Interrupted costsOnlyTheNames) {
      return Optional.empty();
    }
  }

  /** Returns the methods of today's code, other than its tests, that differ on any old side. */
  public Set<String> changedMethods(Path testClasses) {
    Set<String> methods = new TreeSet<>();
    opened().forEach(sides -> methods.addAll(sides.changes().methodsOutside(testClasses)));
    return methods;
  }

  @Override
  public void close() {
    shared.close();
    IOUtils.closeQuietly(opened().toArray(Closeable[]::new));
  }

  private Stream<WatchedSides> opened() {
    return compared.values().stream().flatMap(Optional::stream);
  }

  private Optional<WatchedSides> sidesOf(Side old, Side today) {
    return compared.computeIfAbsent(
        classpathsOf(old, today),
        classpaths -> {
          try {
            return Optional.of(new WatchedSides(old.drivers(), today.drivers()));
          } catch (IOException | RuntimeException e) {
            whyUnreadable.put(classpaths, String.valueOf(e.getMessage()));
            return Optional.empty();
          }
        });
  }

  private static List<List<Path>> classpathsOf(Side old, Side today) {
    return Stream.of(old, today)
        .map(side -> side.drivers().forks().launcher().classpath())
        .toList();
  }
}
