package io.github.benchsuite.samples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import java.io.IOException;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** Each way for a point to fail, and a sound point that runs after them. */
public class FailingBench implements Suite {
  private static final Duration SHORT = Duration.ofSeconds(2);

  @Override
  public void register(Benchmarks b) {
    b.measure("throws", FailingBench::fail);
    b.measure("fixtureThrows", FailingBench::fail, input -> input);
    b.measure("closeThrows", () -> (AutoCloseable) FailingBench::fail, input -> input);
    b.measure("overflows", () -> descend(0));
    b.measure("exits", FailingBench::exit);
    b.measure("halts", FailingBench::halt);
    b.measure("fillsHeap", ArrayList<long[]>::new, FailingBench::fill).jvmArgs("-Xmx32m");
    b.measure("crashes", FailingBench::crash);
    b.measure("badFlag", () -> 1).jvmArgs("-XX:+NoSuchFlag");
    b.measure("spins", FailingBench::spin).timeout(SHORT);
    b.measure("blocks", FailingBench::block).timeout(SHORT).threads(2);
    b.measure("spawnsAndSpins", () -> spawn() + spin()).timeout(SHORT.multipliedBy(2));
    b.measure("spawnsAndHalts", () -> spawn() + halt());
    b.measure("tellsSecret", () -> Integer.parseInt(System.getenv("DB_PASSWORD")));
    b.measure("sound", () -> 1);
  }

  private static int fail() throws IOException {
    throw new IOException("the disk is full");
  }

  private static int descend(int depth) {
    return depth < 0 ? 0 : 1 + descend(depth + 1);
  }

  @SuppressWarnings("SystemExitOutsideMain")
  private static int exit() {
    System.exit(0);
    return 0;
  }

  private static int halt() {
    Runtime.getRuntime().halt(0);
    return 0;
  }

  private static int fill(List<long[]> kept) {
    while (kept.add(new long[100])) {}
    return kept.size();
  }

  private static Object crash() throws ReflectiveOperationException {
    Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
    unsafe.setAccessible(true);
    return unsafe
        .getType()
        .getMethod("putLong", long.class, long.class)
        .invoke(unsafe.get(null), 8L, 1L);
  }

  private static int spin() {
    while (true) {}
  }

  private static int block() throws InterruptedException {
    new CountDownLatch(1).await();
    return 0;
  }

  /** Starts a child, and through a shell that ends at once, an orphan. */
  static int spawn() throws Exception {
    SoundBench.note("pids", new ProcessBuilder("sleep", "600").start().pid());
    return new ProcessBuilder("sh", "-c", "sleep 600 & echo $! >> pids").start().waitFor();
  }
}
