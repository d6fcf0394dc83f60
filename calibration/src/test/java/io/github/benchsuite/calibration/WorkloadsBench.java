package io.github.benchsuite.calibration;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.time.Duration;

/** The workloads whose costs are measured. */
public class WorkloadsBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.task(TaskConfig.of("empty"), task -> {});
    b.task(TaskConfig.of("stall"), task -> Thread.sleep(task.cycle() == 5_000 ? 1_000 : 0));
    b.task(
        TaskConfig.of("spread").binding("micros", "HashRange(100, 1M)"),
        task -> task.reportLatency(Duration.ofNanos(1_000 * task.binding("micros"))));
  }
}
