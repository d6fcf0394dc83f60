package io.github.benchsuite.internal.system;

import io.github.benchsuite.internal.message.Console;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Lets a goal end in order when this JVM gets SIGINT, SIGTERM or SIGHUP. The shutdown hook only
 * stops the child processes and waits. The goal's own thread meets {@link Interrupted}, and then
 * writes its reports and removes its temporary folders as it always does.
 */
public final class Shutdown {
  /** After this, a goal stops waiting for the network. */
  private static final Duration PATIENCE = Duration.ofSeconds(6);

  /** It then has this long to say so. Docker and GitHub Actions kill after 10 s in all. */
  private static final Duration LAST_WORDS = Duration.ofSeconds(2);

  private static final CountDownLatch BEGUN = new CountDownLatch(1);

  private Shutdown() {}

  /**
   * Does some work, for which a shutdown waits. If one has begun, this never returns: Maven would
   * go on to other modules, or close the class loader that the hook runs in. The JVM exits with the
   * signal's code.
   */
  public static <T> T deferDuring(Console console, Supplier<T> work) {
    Thread worker = Thread.currentThread();
    CountDownLatch done = new CountDownLatch(1);
    Thread hook = new Thread(() -> stop(worker, done, console), "benchsuite-shutdown");
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      awaitHalt();
    }
    try {
      return work.get();
    } catch (RuntimeException e) {
      if (hasBegun() && !(e instanceof Interrupted)) {
        console.error(String.valueOf(e.getMessage()));
      }
      throw e;
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        done.countDown();
        awaitHalt();
      }
    }
  }

  public static boolean hasBegun() {
    return BEGUN.getCount() == 0;
  }

  /** Throws {@link Interrupted} if a shutdown has begun. */
  public static void check() {
    if (hasBegun()) {
      throw new Interrupted();
    }
  }

  /** Sleeps, and throws {@link Interrupted} as soon as a shutdown begins. */
  public static void sleep(Duration time) {
    await(BEGUN, time);
    check();
  }

  private static void stop(Thread worker, CountDownLatch done, Console console) {
    BEGUN.countDown();
    ChildProcess.stopAll();
    console.error("Interrupted. Stopping the run.");
    if (!await(done, PATIENCE)) {
      worker.interrupt();
      await(done, LAST_WORDS);
    }
  }

  private static boolean await(CountDownLatch latch, Duration limit) {
    try {
      return latch.await(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private static void awaitHalt() {
    while (true) {
      LockSupport.park();
    }
  }
}
