package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.security.MessageDigest;

/** A declared flag reaches the task: try -Dbenchsuite.flag.algorithm=SHA-512. */
public class FlagsBench implements Suite {

  @Override
  public void register(Benchmarks b) {

    b.task(
        TaskConfig.of("digest")
            .iterations(20)
            .flag("algorithm", "SHA-256")
            .flag("payload-bytes", "1000000"),
        task -> {
          MessageDigest digest = MessageDigest.getInstance(task.flag("algorithm"));
          byte[] payload = new byte[Integer.parseInt(task.flag("payload-bytes"))];
          task.step("digest", () -> digest.digest(payload));
        });
  }
}
