package io.github.benchsuite.examples.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Display;
import io.github.benchsuite.Metric;
import io.github.benchsuite.MetricDisplay;
import io.github.benchsuite.Participant;
import io.github.benchsuite.Scoring;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** One score from speed and size, for only those tasks whose output was right. */
public class ScoringBench implements Suite {

  @Override
  public void register(Benchmarks b) {

    b.task(
        TaskConfig.of("deflate", List.of(Participant.named("fast"), Participant.named("small")))
            .name("Compression")
            .iterations(40)
            .scoring(
                Scoring.of(
                        Metric.lowerIsBetter("latencyMs", "ms", 50).weights(0.4, 0.1, 0),
                        Metric.higherIsBetter("ratio", "x", 1, 5).weights(0.5, 0, 0))
                    .requireData("intact", true)
                    .groupBy("numbers"))
            .display(
                Display.defaults()
                    .metric(MetricDisplay.of("ratio").label("Shrunk by").decimals(2))
                    .step("deflate", "Compress")
                    .layout(Display.Layout.LEADERBOARD)),
        task -> {
          int numbers = task.taskIndex() % 2 == 0 ? 1_000 : 10_000;
          task.measure("numbers", numbers);
          byte[] text = IntStream.range(0, numbers).boxed().toList().toString().getBytes(UTF_8);
          int level = task.participant().name().equals("fast") ? 1 : 9;
          byte[] packed = task.step("deflate", () -> deflate(text, level));
          task.measure("ratio", (double) text.length / packed.length);
          task.measure(
              "intact",
              Arrays.equals(
                  text, new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes()));
        });
  }

  private static byte[] deflate(byte[] text, int level) throws IOException {
    Deflater deflater = new Deflater(level);
    try {
      return new DeflaterInputStream(new ByteArrayInputStream(text), deflater).readAllBytes();
    } finally {
      deflater.end();
    }
  }
}
