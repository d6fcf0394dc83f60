package io.github.benchsuite.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;

/** Three threads that each churn through 64 MiB, and switch on and off every 0.2 to 2 seconds. */
public final class Hogs {
  private final List<Thread> threads = new ArrayList<>();

  /** Each hog has a seed of its own, or they would all rest at once. */
  public void start(long seed) {
    SplittableRandom seeds = new SplittableRandom(seed);
    for (int i = 0; i < 3; i++) {
      RandomGenerator random = seeds.split();
      Thread thread = new Thread(() -> hog(random), "hog-" + i);
      thread.setDaemon(true);
      thread.start();
      threads.add(thread);
    }
  }

  public void stop() throws InterruptedException {
    for (Thread thread : threads) {
      thread.interrupt();
      thread.join();
    }
    threads.clear();
  }

  private static void hog(RandomGenerator random) {
    long[] memory = new long[8 << 20];
    for (boolean on = random.nextBoolean(); !Thread.currentThread().isInterrupted(); on = !on) {
      long end = System.nanoTime() + random.nextLong(200_000_000, 2_000_000_000);
      while (System.nanoTime() < end && !Thread.currentThread().isInterrupted()) {
        if (on) {
          for (int i = 0; i < memory.length; i += 8) {
            memory[i] += i;
          }
        } else {
          LockSupport.parkNanos(end - System.nanoTime());
        }
      }
    }
  }
}
