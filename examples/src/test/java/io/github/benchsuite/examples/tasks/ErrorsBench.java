package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.StepOptions;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import io.github.benchsuite.TaskError;
import java.time.Duration;

/** Failed tasks are data. With -Dbenchsuite.minSuccessRate=0.9 they fail the build too. */
public class ErrorsBench implements Suite {

  @Override
  public void register(Benchmarks b) {

    b.task(
        TaskConfig.of("flaky").iterations(10),
        task -> {
          if (task.taskIndex() == 3) {
            throw new TaskError("THROTTLED", "The service said to slow down")
                .with("retryAfterMs", 500);
          }
          long millis = task.taskIndex() == 7 ? 60_000 : 1;
          task.step(
              "call",
              StepOptions.defaults().timeout(Duration.ofSeconds(1)),
              () -> Thread.sleep(millis));
        });
  }
}
