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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Two classpaths with what differs between them, and the means to watch rows for that. */
final class WatchedSides implements Closeable {
  private final Classpath oldClasspath;
  private final Classpath todaysClasspath;
  private final Changes changes;
  private final Reachability onOld;
  private final Reachability onTodays;
  private final TempFolder folder;
  private final Path watchlist;

  WatchedSides(Drivers old, Drivers today) throws IOException {
    Runtime.Version jdk = Runtime.Version.parse(today.forks().jvm().javaVersion());
    this.oldClasspath = Classpath.asResolvedBy(jdk, old.forks().launcher().classpath());
    this.todaysClasspath = Classpath.asResolvedBy(jdk, today.forks().launcher().classpath());
    this.changes = new Changes(oldClasspath, todaysClasspath);
    this.onOld = changes.reachability(true);
    this.onTodays = changes.reachability(false);
    this.folder = TempFolder.named("watch");
    this.watchlist = folder.path().resolve("watchlist");
    changes.watchlist().write(watchlist);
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
    FutureTask<Probe.Result> onOldSide =
        new FutureTask<>(() -> new Probe(changes, onOld, longer, toBePaired).run(watched(old)));
    FutureTask<Probe.Result> onTodaysSide =
        new FutureTask<>(
            () -> new Probe(changes, onTodays, longer, toBePaired).run(watched(today)));
    if (together) {
      new Thread(onOldSide, "benchsuite-probe").start();
    }
    onTodaysSide.run();
    // A task runs only once, so this does nothing if the other thread has it.
    onOldSide.run();
    Optional<Probe.Result> before = resultOf(onOldSide);
    Optional<Probe.Result> after = resultOf(onTodaysSide);
    List<Probe.Result> results = Stream.concat(before.stream(), after.stream()).toList();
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
      Observation seen = Probe.read(fork).seen();
      fork.finish();
      return List.copyOf(changes.usedIn(seen));
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(oldClasspath, todaysClasspath, folder::close);
  }

  private Optional<String> oneSidedClasses(Probe.Result before, Probe.Result after) {
    return Optional.of(changes.loadedByOneSide(before.briefly(), after.briefly()))
        .filter(names -> !names.isEmpty())
        .map(names -> "only one side loads " + Suggestions.few(names) + ".");
  }

  private Driver watched(Side side) {
    return side.drivers().watching(watchlist).of(side.point());
  }

  /** Waits for a probe. It is empty if its fork failed, which the row's pairs will report. */
  private static Optional<Probe.Result> resultOf(FutureTask<Probe.Result> probe) {
    try {
      return Optional.of(probe.get());
    } catch (ExecutionException e) {
      if (e.getCause() instanceof ForkFailure) {
        return Optional.empty();
      }
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      Shutdown.check();
      return Optional.empty();
    }
  }
}
