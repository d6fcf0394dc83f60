package io.github.benchsuite.calibration;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Metric;
import io.github.benchsuite.Scoring;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.time.Duration;

/** The workloads whose costs are measured. */
public class WorkloadsBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.task(
        TaskConfig.of("stored")
            .cycles("1")
            .binding("key", "Hash(); Mod(1000L)")
            .scoring(Scoring.of(Metric.lowerIsBetter("cost", "ms", 1000))),
        task -> {
          task.step("put", () -> task.binding("key"));
          task.step("get", () -> task.binding("key"));
          task.measure("cost", task.binding("key") / 7.0);
        });
    b.task(TaskConfig.of("empty"), task -> {});
    b.task(TaskConfig.of("stall"), task -> Thread.sleep(task.cycle() == 5_000 ? 1_000 : 0));
    b.task(
        TaskConfig.of("spread").binding("micros", "HashRange(100, 1M)"),
        task -> task.reportLatency(Duration.ofNanos(1_000 * task.binding("micros"))));
  }
}
