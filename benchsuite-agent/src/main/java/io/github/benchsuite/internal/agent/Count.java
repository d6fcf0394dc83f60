package io.github.benchsuite.internal.agent;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The work of all threads between a start and a stop. What {@link #add} reaches may call only
 * native methods of the JDK, since any other would call it again.
 */
public final class Count {
  /** The stride of a count that takes no samples, and the limit of one that stops nothing. */
  public static final long NEVER = Long.MAX_VALUE;

  /** A thread becomes the busiest once it was looked up so often. */
  private static final int LOOK_UPS_OF_A_BUSY_THREAD = 256;

  /**
   * The class of the JDK's cleaners, and of the thread that wakes virtual ones. That one must not
   * wait for a lock here, which a virtual thread may be next in line for.
   */
  private static final @Nullable Class<?> HOUSEKEEPER =
      Class.forName(Object.class.getModule(), "jdk.internal.misc.InnocuousThread");

  private static volatile @Nullable Count running;

  private final long stride;
  private final long limit;
  private final ThreadCount caller;

  /** The count that needs no look-up. A stale value only costs one. */
  private ThreadCount busiest;

  /** The other threads' counts, by open addressing, and at most half full. */
  private volatile @Nullable ThreadCount[] table = new ThreadCount[16];

  private int enlisted;

  /**
   * Makes a count of the current thread and all others but the ignored ones.
   *
   * @param stride it takes a thread's stack about once in so many units of its work
   * @param limit a thread that has done so many units is stopped, by an error thrown into its code
   */
  public Count(Collection<Thread> ignored, long stride, long limit) {
    this.stride = stride;
    this.limit = limit;
    this.caller = new ThreadCount(Thread.currentThread(), stride, limit, 0);
    this.busiest = caller;
    for (Thread thread : ignored) {
      countOf(thread).active = null;
    }
  }

  /** Returns a count that takes no samples and stops nothing. */
  public static Count without(Collection<Thread> ignored) {
    return new Count(ignored, NEVER, NEVER);
  }

  public void start() {
    running = this;
  }

  /** From now on, only the threads other than the one that made this count add to it. */
  public void leaveOutCaller() {
    caller.active = null;
  }

  /** Ends whichever count is running. */
  public static void stop() {
    running = null;
  }

  /** It may be read while the count runs, by a thread that is ignored. */
  public long total() {
    return threadCounts().mapToLong(counted -> counted.units).sum();
  }

  /** Whether a thread was stopped at the limit. */
  public boolean wasCutShort() {
    return threadCounts().anyMatch(counted -> counted.stopped);
  }

  /**
   * How often each method outside the JDK was entered, by its {@linkplain MethodNumbers number}.
   */
  public long[] entries() {
    long[] all =
        new long[threadCounts().mapToInt(counted -> counted.entries.length).max().orElseThrow()];
    threadCounts()
        .map(counted -> counted.entries)
        .forEach(
            entries -> {
              for (int method = 0; method < Math.min(all.length, entries.length); method++) {
                all[method] += entries[method];
              }
            });
    return all;
  }

  /** The threads, other than the one that made this count, which did more than so much. */
  public List<Thread> helpersOver(long units) {
    return threadCounts()
        .filter(counted -> counted != caller && counted.units > units)
        .map(counted -> counted.thread)
        .toList();
  }

  /** What did work for the counted threads without counting it: at most one thing for each. */
  public List<String> uncounted() {
    return threadCounts()
        .flatMap(counted -> Stream.ofNullable(counted.uncounted))
        .distinct()
        .toList();
  }

  public List<Sample> samples() {
    return threadCounts().flatMap(ThreadCount::samples).toList();
  }

  static void add(long units) {
    ThreadCount counted = ofCurrentThread();
    if (counted != null && units > 0) {
      counted.add(units);
    }
  }

  /** Returns null while no count runs, or the current thread's work is left out. */
  static @Nullable ThreadCount ofCurrentThread() {
    Count count = running;
    return count == null ? null : count.find(Thread.currentThread());
  }

  @SuppressWarnings("ReferenceEquality") // Thread.equals may be anybody's code.
  private @Nullable ThreadCount find(Thread thread) {
    ThreadCount likely = busiest;
    return likely.active == thread ? likely : lookUp(thread);
  }

  @SuppressWarnings("ReferenceEquality")
  private @Nullable ThreadCount lookUp(Thread thread) {
    if (thread.getClass() == HOUSEKEEPER) {
      return null;
    }
    ThreadCount counted = thread == caller.thread ? caller : countOf(thread);
    if (counted.active == null) {
      return null;
    }
    if (++counted.lookUps % LOOK_UPS_OF_A_BUSY_THREAD == 0) {
      busiest = counted;
    }
    return counted;
  }

  private Stream<ThreadCount> threadCounts() {
    return Stream.concat(Stream.of(caller), Arrays.stream(table).filter(Objects::nonNull));
  }

  private ThreadCount countOf(Thread thread) {
    @Nullable ThreadCount[] slots = table;
    ThreadCount known = slots[slotOf(thread, slots)];
    // Another thread may have taken the free slot meanwhile.
    return known != null && known.thread == thread ? known : enlist(thread);
  }

  private synchronized ThreadCount enlist(Thread thread) {
    @Nullable ThreadCount[] slots = table;
    if (2 * ++enlisted > slots.length) {
      slots = new ThreadCount[4 * slots.length];
      for (ThreadCount counted : table) {
        if (counted != null) {
          slots[slotOf(counted.thread, slots)] = counted;
        }
      }
    }
    ThreadCount counted = new ThreadCount(thread, stride, limit, enlisted);
    slots[slotOf(thread, slots)] = counted;
    table = slots;
    return counted;
  }

  /** Where the thread's count is, or would go. */
  private static int slotOf(Thread thread, @Nullable ThreadCount[] slots) {
    for (int slot = System.identityHashCode(thread); ; slot++) {
      ThreadCount there = slots[slot & (slots.length - 1)];
      if (there == null || there.thread == thread) {
        return slot & (slots.length - 1);
      }
    }
  }
}
