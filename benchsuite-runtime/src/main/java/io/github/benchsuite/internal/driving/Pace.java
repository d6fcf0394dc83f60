package io.github.benchsuite.internal.driving;

import java.util.concurrent.locks.LockSupport;

/** A clock that starts when it is made, and on which threads wait for their time. */
final class Pace {
  private final long origin = System.nanoTime();

  long now() {
    return System.nanoTime() - origin;
  }

  /** An interrupt that a task left behind is no concern of the next one. */
  void waitUntil(long time) {
    do {
      LockSupport.parkNanos(time - now());
    } while (Thread.interrupted() || now() < time);
  }
}
