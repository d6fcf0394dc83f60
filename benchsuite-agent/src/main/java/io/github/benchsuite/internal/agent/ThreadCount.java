package io.github.benchsuite.internal.agent;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thread's share of a {@link Count}. Only that thread adds to it. */
final class ThreadCount {
  /** The stride of a count that takes no samples. */
  static final long NEVER = Long.MAX_VALUE;

  private record Taken(Throwable stack, long units, @Nullable Taken earlier) {}

  final Thread thread;
  long units;
  boolean paused;

  /** The latest thing that did work for this thread without counting it. */
  @Nullable String uncounted;

  private final long stride;
  private long random;
  private long nextSample;
  private @Nullable Taken latest;

  ThreadCount(Thread thread, long stride, long seed) {
    this.thread = thread;
    this.stride = stride;
    this.random = seed;
    this.nextSample = stride == NEVER ? NEVER : nextGap();
  }

  void add(long more) {
    if (!paused) {
      units += more;
      if (units >= nextSample) {
        sample();
      }
    }
  }

  Stream<Sample> samples() {
    return Stream.iterate(latest, Objects::nonNull, Taken::earlier)
        .map(taken -> new Sample(List.of(taken.stack().getStackTrace()), taken.units()));
  }

  /** This runs in the middle of any JDK method. A Throwable takes the stack and shares no state. */
  private void sample() {
    long strides = 0;
    for (; nextSample <= units; nextSample += nextGap()) {
      strides++;
    }
    paused = true;
    try {
      latest = new Taken(new Throwable(), strides * stride, latest);
    } finally {
      paused = false;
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
