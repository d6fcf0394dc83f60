package io.github.benchsuite.samples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicInteger;

/** Benchmarks that work. Those that must see something in their fork throw if they do not. */
public class SoundBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("array", () -> new long[16]);
    b.measure("primitive", () -> new double[] {1234.5}, in -> Math.sqrt(in[0]));
    b.measure("sleep", () -> sleep(2));
    b.measure("sleepTogether", () -> sleep(2)).threads(3);
    b.measure("slow", () -> sleep(1_100));
    b.measure("cold", () -> new AtomicInteger(), SoundBench::onlyOnce).singleShot();
    b.measure("fresh", AtomicInteger::new, SoundBench::onlyOnce).freshInput();
    b.measure(
        "lucky",
        () -> Files.exists(Path.of("forks")) ? 1 : note("forks", 50),
        millis -> sleep(millis));
    b.measure(
        "slowing",
        AtomicInteger::new,
        calls -> sleep((long) (10 * Math.pow(1.5, calls.incrementAndGet()))));
    b.measure(
            "property",
            () -> note("property", System.getProperty("colour") + System.getenv("SHADE")))
        .jvmArgs("-Dcolour=red");
    b.sweep(
        "sweep",
        ScaleAxis.of("n", "elements", 0.5, 1e6).logScale(),
        point -> closeable(point.label() + " in " + ProcessHandle.current().pid()),
        input -> input);
  }

  private static AutoCloseable closeable(String name) throws IOException {
    note("events", "open " + name);
    return () -> note("events", "close " + name);
  }

  private static int onlyOnce(AtomicInteger calls) {
    if (calls.incrementAndGet() > 1) {
      throw new IllegalStateException("This input was used before");
    }
    return calls.get();
  }

  private static long sleep(long millis) throws InterruptedException {
    Thread.sleep(millis);
    return millis;
  }

  /** Adds a line to a file in the working folder. */
  static <T> T note(String file, T line) throws IOException {
    Files.writeString(
        Path.of(file), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    return line;
  }
}
