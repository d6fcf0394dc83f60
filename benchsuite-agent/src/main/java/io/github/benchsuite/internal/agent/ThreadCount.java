package io.github.benchsuite.internal.agent;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thread's share of a {@link Count}. Only that thread adds to it. */
final class ThreadCount {
  /**
   * Code that was stopped may do this much, as in its finally blocks, before it is stopped again.
   */
  private static final long GRACE_UNITS = 20_000;

  private record Taken(Throwable stack, long units, @Nullable Taken earlier) {}

  final Thread thread;

  /** The thread, or null while its work is left out. So the hooks need only one comparison. */
  @Nullable Thread active;

  long units;
  int lookUps;
  boolean stopped;

  /** How often each method was entered, by its number. */
  long[] entries = new long[0];

  /** The latest thing that did work for this thread without counting it. */
  @Nullable String uncounted;

  private final long stride;
  private long random;
  private long nextSample;
  private long nextStop;
  private long nextOfEither;
  private @Nullable Taken latest;

  ThreadCount(Thread thread, long stride, long limit, long seed) {
    this.thread = thread;
    this.active = thread;
    this.stride = stride;
    this.random = seed;
    this.nextSample = stride == Count.NEVER ? Count.NEVER : nextGap();
    this.nextStop = limit;
  }

  void add(long more) {
    if ((units += more) >= nextOfEither) {
      sampleOrStop();
    }
  }

  void enter(int method) {
    if (method >= entries.length) {
      makeRoomFor(method);
    }
    entries[method]++;
    add(1);
  }

  Stream<Sample> samples() {
    return Stream.iterate(latest, Objects::nonNull, Taken::earlier)
        .map(taken -> new Sample(List.of(taken.stack().getStackTrace()), taken.units()));
  }

  private void makeRoomFor(int method) {
    long[] more = new long[2 * method + 1];
    System.arraycopy(entries, 0, more, 0, entries.length);
    entries = more;
  }

  /** This runs in the middle of any JDK method. A Throwable takes the stack and shares no state. */
  private void sampleOrStop() {
    active = null;
    try {
      long strides = 0;
      for (; nextSample <= units && nextSample <= nextStop; nextSample += nextGap()) {
        strides++;
      }
      if (strides > 0) {
        latest = new Taken(new Throwable(), strides * stride, latest);
      }
      if (units >= nextStop) {
        stop();
      }
    } finally {
      nextOfEither = nextSample < nextStop ? nextSample : nextStop;
      active = thread;
    }
  }

  private void stop() {
    nextStop = units + GRACE_UNITS;
    LimitReached error = new LimitReached();
    if (!error.wouldBreakAClass()) {
      stopped = true;
      nextSample = Count.NEVER;
      throw error;
    }
  }

  /**
   * Even gaps could fall in step with a loop. These average a stride, and are alike in each run.
   */
  private long nextGap() {
    random = random * 6364136223846793005L + 1442695040888963407L;
    return 1 + (random >>> 16) % (2 * stride - 1);
  }
}
