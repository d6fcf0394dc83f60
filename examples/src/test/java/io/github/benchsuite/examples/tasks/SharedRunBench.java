package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Metric;
import io.github.benchsuite.Participant;
import io.github.benchsuite.Scoring;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.security.MessageDigest;
import java.util.List;

/**
 * Each provider can be measured by a job of its own, and one {@code runKey} makes one run of them
 * on the team's server. The script examples/shared-run does that.
 */
public class SharedRunBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.task(
        TaskConfig.of(
                "digests",
                List.of(
                    Participant.named("SHA-1"),
                    Participant.named("SHA-256"),
                    Participant.named("SHA-512")))
            .name("Digests of 1 MiB")
            .iterations(20)
            .scoring(Scoring.of(Metric.lowerIsBetter("latencyMs", "ms", 50))),
        task -> {
          MessageDigest digest = MessageDigest.getInstance(task.participant().name());
          task.step("digest", () -> digest.digest(new byte[1 << 20]));
        });
  }
}
