package io.github.benchsuite.internal.driving;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.task.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One call of a step's work: the only one, or one of those in a parallel step. */
final class Branch<T extends @Nullable Object> {
  private static final ThreadLocal<@Nullable Branch<?>> CURRENT = new ThreadLocal<>();
  private static final ExecutorService HELPERS =
      Executors.newCachedThreadPool(Threads.named("step"));

  /** How long a step that was interrupted gets to clean up, before its task goes on without it. */
  private static final long GRACE_MILLIS = 200;

  /** What the work measured. Its record builder guards it. */
  final Map<String, Value> data = new LinkedHashMap<>();

  private final RecordBuilder builder;
  private final Callable<T> work;
  private volatile long startNanos = System.nanoTime();
  private volatile long endNanos;
  private volatile boolean started;
  private volatile boolean ended;

  Branch(RecordBuilder builder, Callable<T> work) {
    this.builder = builder;
    this.work = requireNonNull(work, "work");
  }

  /** The innermost branch of this record builder's task that the current thread is in. */
  static @Nullable Branch<?> current(RecordBuilder builder) {
    Branch<?> branch = CURRENT.get();
    return branch != null && branch.builder == builder ? branch : null;
  }

  T runHere() throws Exception {
    Branch<?> outer = CURRENT.get();
    CURRENT.set(this);
    started = true;
    startNanos = System.nanoTime();
    try {
      return work.call();
    } finally {
      endNanos = System.nanoTime();
      ended = true;
      CURRENT.set(outer);
    }
  }

  /**
   * Starts them at the same moment, each on a thread of its own.
   *
   * @return empty if they had to be interrupted at the limit
   */
  static <T extends @Nullable Object> Optional<List<T>> runElsewhere(
      List<Branch<T>> branches, Duration limit) throws Exception {
    CountDownLatch ready = new CountDownLatch(branches.size());
    CountDownLatch gone = new CountDownLatch(branches.size());
    List<Callable<T>> jobs = new ArrayList<>();
    for (Branch<T> branch : branches) {
      jobs.add(
          () -> {
            try {
              ready.countDown();
              ready.await();
              return branch.runHere();
            } finally {
              gone.countDown();
            }
          });
    }
    List<Future<T>> futures = HELPERS.invokeAll(jobs, limit.toNanos(), TimeUnit.NANOSECONDS);
    if (futures.stream().anyMatch(Future::isCancelled)) {
      gone.await(GRACE_MILLIS, TimeUnit.MILLISECONDS);
      return Optional.empty();
    }
    List<T> results = new ArrayList<>();
    for (Future<T> future : futures) {
      results.add(Threads.resultOf(future));
    }
    return Optional.of(results);
  }

  boolean isRunning() {
    return started && !ended;
  }

  /** From the first start to the last end, so without the hand-over to other threads. */
  static long spanNanos(List<? extends Branch<?>> branches) {
    long origin = System.nanoTime();
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;
    for (Branch<?> branch : branches) {
      first = Math.min(first, branch.startNanos - origin);
      last = Math.max(last, (branch.ended ? branch.endNanos : System.nanoTime()) - origin);
    }
    return last - first;
  }
}
