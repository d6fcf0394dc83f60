package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.agent.Agent;
import io.github.benchsuite.internal.agent.Count;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Notes where a function had work done that was not counted. */
final class Gaps {
  private static final String BUSY_THREADS =
      "threads that stay busy while the function is not running";

  private final Set<String> missed = new TreeSet<>();
  private boolean hasBusyThreads;

  /** Call this before the function's first run. Threads that are busy then are not its own. */
  void ignoreBusyThreads(BackgroundThreads background) throws InterruptedException {
    hasBusyThreads = background.ignoreBusy();
  }

  /** Notes that the function started a thread which never rests. */
  void addBusyThreads() {
    missed.add(BUSY_THREADS);
  }

  /** Returns what {@link #afterCall} needs. */
  long beforeCall() {
    return hasBusyThreads ? BackgroundThreads.waitsOfCaller() : 0;
  }

  /** A function that waited may have waited for one of the busy threads. */
  void afterCall(long waitsBefore) {
    if (hasBusyThreads && BackgroundThreads.waitsOfCaller() > waitsBefore) {
      addBusyThreads();
    }
  }

  void add(Count ended) {
    missed.addAll(ended.uncounted());
  }

  /** What only the first run does is left out of a count anyway. */
  void forgetFirstUses() {
    missed.clear();
  }

  List<String> seen() {
    return List.copyOf(missed);
  }

  /** What may have done some of the function's work, each with the reason. */
  List<String> missed() {
    missed.addAll(Agent.uncountedClasses());
    // A child that lives on can be given work through a pipe or a file.
    if (ProcessHandle.current().children().findAny().isPresent()) {
      missed.add(Agent.CHILD_PROCESS);
    }
    return seen();
  }

  /** All that was left out, with the threads that cannot have worked for the function. */
  List<String> all() {
    Set<String> all = new TreeSet<>(missed);
    if (hasBusyThreads) {
      all.add(BUSY_THREADS);
    }
    return List.copyOf(all);
  }
}
