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
  /**
   * The class of the JDK's cleaners, and of the thread that wakes virtual ones. That one must not
   * wait for a lock here, which a virtual thread may be next in line for.
   */
  private static final @Nullable Class<?> HOUSEKEEPER =
      Class.forName(Object.class.getModule(), "jdk.internal.misc.InnocuousThread");

  private static volatile @Nullable Count running;

  private final long stride;
  private final ThreadCount caller;

  /** The other threads' counts, by open addressing, and at most half full. */
  private volatile @Nullable ThreadCount[] table = new ThreadCount[16];

  private int enlisted;

  private Count(long stride) {
    this.stride = stride;
    this.caller = new ThreadCount(Thread.currentThread(), stride, 0);
  }

  /** A count of the current thread and all others but these, which has not started yet. */
  public static Count without(Collection<Thread> ignored) {
    return sampling(ThreadCount.NEVER, ignored);
  }

  /** Returns a count that also takes a thread's stack about once in so many units of its work. */
  public static Count sampling(long stride, Collection<Thread> ignored) {
    Count count = new Count(stride);
    for (Thread thread : ignored) {
      count.countOf(thread).paused = true;
    }
    return count;
  }

  public void start() {
    running = this;
  }

  /** From now on, only the threads other than the one that made this count add to it. */
  public void leaveOutCaller() {
    caller.paused = true;
  }

  /** Ends whichever count is running. */
  public static void stop() {
    running = null;
  }

  /** It may be read while the count runs, by a thread that is ignored. */
  public long total() {
    return threadCounts().mapToLong(counted -> counted.units).sum();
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

  /** It is null while no count runs, and on the JDK's housekeeping threads. */
  @SuppressWarnings("ReferenceEquality") // Thread.equals may be anybody's code.
  static @Nullable ThreadCount ofCurrentThread() {
    Count count = running;
    if (count == null) {
      return null;
    }
    Thread thread = Thread.currentThread();
    if (thread == count.caller.thread) {
      return count.caller;
    }
    return thread.getClass() == HOUSEKEEPER ? null : count.countOf(thread);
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
    ThreadCount counted = new ThreadCount(thread, stride, enlisted);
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
