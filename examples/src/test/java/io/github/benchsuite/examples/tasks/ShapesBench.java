package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import io.github.benchsuite.TaskShape;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/** One task under several names: try -Dbenchsuite.shape=staggered, and then burst. */
public class ShapesBench implements Suite {
  private static final Semaphore SLOTS = new Semaphore(2);

  @Override
  public void register(Benchmarks b) {

    b.task(
        TaskConfig.of("start-up")
            .iterations(8)
            .concurrency(8)
            .shape("burst", TaskShape.of("start-up-burst").name("All at once"))
            .shape(
                "staggered",
                TaskShape.of("start-up-staggered")
                    .name("One by one")
                    .staggerDelay(Duration.ofMillis(20))),
        task ->
            task.step(
                "boot",
                () -> {
                  // A scheduler that admits two at a time.
                  SLOTS.acquire();
                  try {
                    Thread.sleep(10);
                  } finally {
                    SLOTS.release();
                  }
                }));
  }
}
