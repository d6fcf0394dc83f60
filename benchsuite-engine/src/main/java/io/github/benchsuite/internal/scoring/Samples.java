package io.github.benchsuite.internal.scoring;

import io.github.benchsuite.internal.results.Standing;
import io.github.benchsuite.internal.task.Attempt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The numbers in a record. A key is looked up in the task's data, or else in its steps'. */
final class Samples {
  private Samples() {}

  /** By key, for each key that has a number. */
  static Map<String, List<Double>> in(Attempt task) {
    Map<String, List<Double>> samples = new LinkedHashMap<>();
    for (Attempt.Step step : task.steps()) {
      step.data()
          .forEach(
              (key, value) ->
                  value
                      .numbers()
                      .forEach(samples.computeIfAbsent(key, any -> new ArrayList<>())::add));
    }
    task.data().forEach((key, value) -> samples.put(key, value.numbers().toList()));
    samples.put(Standing.LATENCY, List.of(task.ending().latencyMs()));
    task.extracted().forEach((key, value) -> samples.put(key, value.numbers().toList()));
    samples.values().removeIf(List::isEmpty);
    return samples;
  }
}
