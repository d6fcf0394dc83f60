package io.github.benchsuite;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.declare.ScoringSpec;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a participant's tasks make one score from 0 to 100. Instances are immutable. */
public final class Scoring {
  final ScoringSpec spec;
  final Map<String, Metric.Extractor> extractors;

  private Scoring(ScoringSpec spec, Map<String, Metric.Extractor> extractors) {
    this.spec = spec;
    this.extractors = extractors;
  }

  /** The weighted sum of these metrics' scores, times the share of tasks that passed. */
  public static Scoring of(Metric... metrics) {
    Map<String, Metric.Extractor> extractors = new LinkedHashMap<>();
    for (Metric metric : metrics) {
      metric.extractor.ifPresent(function -> extractors.put(metric.spec.key(), function));
    }
    return new Scoring(
        new ScoringSpec(
            Stream.of(metrics).map(metric -> metric.spec).toList(), Map.of(), Optional.empty()),
        extractors);
  }

  /** Returns this scoring, in which a task passes only if it measured this very value. */
  public Scoring requireData(String key, @Nullable Object value) {
    Map<String, Value> required = new LinkedHashMap<>(spec.requireData());
    required.put(requireNonNull(key, "key"), Values.of(value));
    return new Scoring(new ScoringSpec(spec.metrics(), required, spec.groupBy()), extractors);
  }

  /** Returns this scoring with a score for each value of a data key too, if it has 2 to 12. */
  public Scoring groupBy(String key) {
    return new Scoring(
        new ScoringSpec(spec.metrics(), spec.requireData(), Optional.of(key)), extractors);
  }
}
