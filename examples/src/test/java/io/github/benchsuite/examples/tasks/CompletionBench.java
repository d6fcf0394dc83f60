package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import io.github.benchsuite.TaskRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** onComplete gets all records once the last task has ended. This one writes a file of its own. */
public class CompletionBench implements Suite {

  @Override
  public void register(Benchmarks b) {

    b.task(
        TaskConfig.of("random-ids")
            .iterations(10)
            .onComplete(
                outcome -> {
                  double slowest =
                      outcome.records().get("local").stream()
                          .mapToDouble(TaskRecord::latencyMs)
                          .max()
                          .orElseThrow();
                  Files.writeString(
                      Path.of("target", "slowest.txt"), outcome.runId() + ": " + slowest + " ms\n");
                }),
        task -> task.parallel("draw", 4, UUID::randomUUID));
  }
}
