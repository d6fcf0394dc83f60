package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.nio.file.Files;
import java.nio.file.Path;

/** The least that a task benchmark needs: a slug, and one iteration. */
public class HelloBench implements Suite {

  @Override
  public void register(Benchmarks b) {

    b.task(
        TaskConfig.of("hello").name("Hello, files").iterations(20),
        task -> {
          Path file = task.step("create", () -> Files.createTempFile("hello", ".txt"));
          try {
            task.step("write", () -> Files.writeString(file, "Hello"));
            task.measure("sizeBytes", Files.size(file));
          } finally {
            task.step("delete", () -> Files.delete(file));
          }
        });
  }
}
