package io.github.benchsuite.internal.system;

import io.github.benchsuite.internal.worker.ProcessTree;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** A process of ours, which a {@link Shutdown} ends together with all that it has started. */
public final class ChildProcess {
  /** How long a process that was asked to end may take, before it is killed. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** The exit codes after SIGHUP, SIGINT and SIGTERM. */
  private static final Set<Integer> SIGNALLED = Set.of(128 + 1, 128 + 2, 128 + 15);

  /** How much later than a child this JVM may notice a signal that went to both. */
  private static final Duration SIGNAL_LAG = Duration.ofSeconds(1);

  private static final Set<ChildProcess> RUNNING = ConcurrentHashMap.newKeySet();

  private final Process process;
  private final String mark;
  private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

  private ChildProcess(Process process, String mark) {
    this.process = process;
    this.mark = mark;
  }

  public static ChildProcess start(ProcessBuilder builder) throws IOException {
    return start(builder, UUID.randomUUID().toString());
  }

  /** Starts a process, whose orphans {@link ProcessTree} will know by the given mark. */
  public static ChildProcess start(ProcessBuilder builder, String mark) throws IOException {
    Shutdown.check();
    builder.environment().put(ProcessTree.MARKER, mark);
    ChildProcess child = new ChildProcess(builder.start(), mark);
    RUNNING.add(child);
    if (Shutdown.hasBegun()) {
      // The hook may have come just too early to see it.
      child.stop();
    }
    return child;
  }

  static void stopAll() {
    RUNNING.forEach(ChildProcess::stop);
  }

  public Process process() {
    return process;
  }

  /** Waits for the exit code. Throws {@link Interrupted} if a shutdown may have caused the end. */
  public int await() {
    int code = process.onExit().join().exitValue();
    try {
      // Ctrl-C goes to the whole process group, and a child's end is then no fault of its own.
      Shutdown.sleep(SIGNALLED.contains(code) ? SIGNAL_LAG : Duration.ZERO);
      return code;
    } catch (Interrupted e) {
      kill();
      throw e;
    } finally {
      RUNNING.remove(this);
    }
  }

  /** Kills the process, if it is alive, and all that it has started. */
  public void kill() {
    noteDescendants();
    // The parent goes first, so that it starts nothing new. Its handle leaves the pipes open.
    process.toHandle().destroyForcibly();
    process.onExit().join();
    descendants.forEach(ProcessHandle::destroyForcibly);
    ProcessTree.killChildren(process.toHandle(), mark);
    RUNNING.remove(this);
  }

  /**
   * Remembers the descendants for {@link #kill}. Only Linux can trace them once they are orphans.
   */
  public void noteDescendants() {
    descendants.addAll(process.isAlive() ? process.descendants().toList() : List.of());
  }

  /** Asks first, so that a fork sends its last records and runs its shutdown hooks. */
  private void stop() {
    noteDescendants();
    process.toHandle().destroy();
    CompletableFuture<?> unused =
        process
            .onExit()
            .completeOnTimeout(process, GRACE.toMillis(), TimeUnit.MILLISECONDS)
            .thenRun(this::kill);
  }
}
