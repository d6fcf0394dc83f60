package io.github.benchsuite.internal.reach;

import io.github.benchsuite.internal.agent.watch.Observation;
import io.github.benchsuite.internal.change.Changes;
import io.github.benchsuite.internal.change.Classpath;
import io.github.benchsuite.internal.change.Reachability;
import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.system.Shutdown;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Two classpaths with what differs between them, and the means to watch rows for that. */
final class WatchedSides implements Closeable {
  private final List<Closeable> resources = new ArrayList<>();
  private final Changes changes;
  private final Reachability onOld;
  private final Reachability onTodays;
  private final Path watchlist;

  WatchedSides(Drivers old, Drivers today) throws IOException {
    try {
      this.changes = new Changes(open(old), open(today));
      this.onOld = changes.reachability(true);
      this.onTodays = changes.reachability(false);
      TempFolder folder = TempFolder.named("watch");
      resources.add(folder::close);
      this.watchlist = folder.path().resolve("watchlist");
      changes.watchlist().write(watchlist);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  Changes changes() {
    return changes;
  }

  /**
   * Watches a row that is timed in batches, on both sides. Neither side alone would do: a method
   * that was removed shows only on the old one.
   *
   * @param budget that of its pairs, if it may be watched for as long as they would take
   */
  Reach watch(Side old, Side today, Optional<PairBudget> budget) {
    boolean together = old.driver().canTakeTurns() && today.driver().canTakeTurns();
    AtomicBoolean toBePaired = new AtomicBoolean();
    // Rows that cannot take turns have other schedules, which the longer run does not copy.
    Optional<PairBudget> longer = budget.filter(any -> together);
    FutureTask<SideWatch.Result> onOldSide =
        new FutureTask<>(() -> new SideWatch(changes, onOld, longer, toBePaired).run(watched(old)));
    FutureTask<SideWatch.Result> onTodaysSide =
        new FutureTask<>(
            () -> new SideWatch(changes, onTodays, longer, toBePaired).run(watched(today)));
    if (together) {
      new Thread(onOldSide, "benchsuite-watch").start();
    }
    onTodaysSide.run();
    // A task runs only once, so this does nothing if the other thread has it.
    onOldSide.run();
    Optional<SideWatch.Result> before = resultOf(onOldSide);
    Optional<SideWatch.Result> after = resultOf(onTodaysSide);
    Shutdown.check();
    List<SideWatch.Result> results = Stream.concat(before.stream(), after.stream()).toList();
    Set<String> used = new TreeSet<>();
    results.forEach(result -> used.addAll(changes.usedIn(result.atLast())));
    if (!used.isEmpty()) {
      return new Reach.Reached(List.copyOf(used), Optional.empty());
    }
    if (before.isEmpty() || after.isEmpty()) {
      return Reach.Reached.inDoubt("the run that was to watch it failed.");
    }
    return results.stream()
        .flatMap(result -> result.doubt().stream())
        .findFirst()
        .or(() -> oneSidedClasses(before.get(), after.get()))
        .<Reach>map(Reach.Reached::inDoubt)
        .orElseGet(() -> new Reach.Untouched(Optional.of(after.get().measurement())));
  }

  /** Runs any row once on today's side, and returns the changes that it used. */
  List<String> usedByOneRun(Side today) throws ForkFailure {
    Driver driver = watched(today);
    try (Fork fork = driver.start(1)) {
      driver.prepare(fork);
      driver.runOnce(fork);
      Observation seen = SideWatch.read(fork).seen();
      fork.finish();
      return List.copyOf(changes.usedIn(seen));
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(resources.toArray(Closeable[]::new));
  }

  private Classpath open(Drivers side) throws IOException {
    Runtime.Version jdk = Runtime.Version.parse(side.forks().jvm().javaVersion());
    Classpath classpath = Classpath.asResolvedBy(jdk, side.forks().launcher().classpath());
    resources.add(classpath);
    return classpath;
  }

  private Optional<String> oneSidedClasses(SideWatch.Result before, SideWatch.Result after) {
    return Optional.of(changes.loadedByOneSide(before.briefly(), after.briefly()))
        .filter(names -> !names.isEmpty())
        .map(names -> "only one side loads " + Suggestions.few(names) + ".");
  }

  private Driver watched(Side side) {
    return side.drivers().watching(watchlist).of(side.point());
  }

  /**
   * Waits for one side. It is empty after a failure, which the row's pairs will meet again or not.
   */
  private static Optional<SideWatch.Result> resultOf(FutureTask<SideWatch.Result> side) {
    try {
      return Optional.of(side.get());
    } catch (ExecutionException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
