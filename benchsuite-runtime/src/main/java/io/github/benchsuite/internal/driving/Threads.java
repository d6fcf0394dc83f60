package io.github.benchsuite.internal.driving;

import io.github.benchsuite.internal.timing.Stopwatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The threads that tasks and steps run on. */
final class Threads {
  private Threads() {}

  /** The prefix lets a fork that is stuck say where these threads are. */
  static ThreadFactory named(String role) {
    AtomicInteger made = new AtomicInteger();
    return job -> {
      Thread thread =
          new Thread(job, Stopwatch.THREAD_PREFIX + role + "-" + made.incrementAndGet());
      thread.setDaemon(true);
      return thread;
    };
  }

  /** Returns or throws what the job did, as if it had run on this thread. */
  static <T extends @Nullable Object> T resultOf(Future<T> job) throws Exception {
    try {
      return job.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof Exception cause ? cause : e;
    }
  }
}
