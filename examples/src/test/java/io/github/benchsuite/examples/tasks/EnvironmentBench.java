package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Participant;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** A participant without its variables is skipped. Set BENCH_FOLDER to a folder on another disk. */
public class EnvironmentBench implements Suite {

  @Override
  public void register(Benchmarks b) {

    b.task(
        TaskConfig.of(
                "sync",
                List.of(Participant.named("temp"), Participant.named("other", "BENCH_FOLDER")))
            .iterations(10),
        task -> {
          String folder =
              task.participant().name().equals("temp")
                  ? System.getProperty("java.io.tmpdir")
                  : System.getenv("BENCH_FOLDER");
          Path file = Files.createTempFile(Path.of(folder), "sync", ".bin");
          try {
            task.step("write", () -> Files.write(file, new byte[4096], StandardOpenOption.SYNC));
          } finally {
            Files.delete(file);
          }
        });
  }
}
