package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.StepOutcome;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import io.github.benchsuite.TaskError;
import java.nio.file.Path;
import java.util.Map;

/** The log is target/benchmarks/tasks/launch.log. BENCHMARK_LOG_LEVEL=debug adds to it. */
public class LoggingBench implements Suite {

  @Override
  public void register(Benchmarks b) {

    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    b.task(
        TaskConfig.of("launch").iterations(3),
        task -> {
          task.log().debug("Launching", Map.of("java", java.toString()));
          // What the program printed goes to the log by itself.
          StepOutcome outcome =
              task.step(
                  "version",
                  () -> StepOutcome.of(new ProcessBuilder(java.toString(), "--version").start()));
          if (outcome.exitCode().orElseThrow() != 0) {
            throw new TaskError("EXIT", "java did not start");
          }
          task.log().info("Launched");
        });
  }
}
