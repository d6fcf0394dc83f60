package io.github.benchsuite.internal.jmhjson;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element of JMH's array. Old versions, and the tools that rewrite these files, omit much. */
@JsonNaming(LowerCamelCaseStrategy.class)
record JmhResult(
    @Nullable String jmhVersion,
    String benchmark,
    String mode,
    @Nullable Integer threads,
    @Nullable Integer forks,
    @Nullable List<String> jvmArgs,
    @Nullable String jdkVersion,
    @Nullable String vmName,
    @Nullable Integer measurementIterations,
    @Nullable Map<String, String> params,
    Metric primaryMetric,
    @Nullable Map<String, Metric> secondaryMetrics) {

  /** What JMH's profiler calls the bytes that an operation allocates. */
  static final String ALLOCATION = "gc.alloc.rate.norm";

  JmhResult {
    requireNonNull(benchmark, "benchmark");
    requireNonNull(mode, "mode");
    requireNonNull(primaryMetric, "primaryMetric");
    requireNonNullElse(jvmArgs, List.<String>of()).forEach(each -> requireNonNull(each, "jvmArgs"));
    requireNonNullElse(params, Map.<String, String>of()).forEach(JmhResult::requireValue);
    requireNonNullElse(secondaryMetrics, Map.<String, Metric>of()).forEach(JmhResult::requireValue);
  }

  private static void requireValue(String key, Object value) {
    requireNonNull(value, key);
  }

  /**
   * A score, and what it was made from.
   *
   * @param rawData by fork, a score for each iteration
   * @param rawDataHistogram by fork and iteration, pairs of a time and how often it was sampled
   */
  @JsonNaming(LowerCamelCaseStrategy.class)
  record Metric(
      Figure score,
      @Nullable Figure scoreError,
      @Nullable List<Figure> scoreConfidence,
      @Nullable Map<String, Figure> scorePercentiles,
      String scoreUnit,
      @Nullable List<List<Figure>> rawData,
      @Nullable List<List<List<List<Figure>>>> rawDataHistogram) {

    Metric {
      requireNonNull(score, "score");
      requireNonNull(scoreUnit, "scoreUnit");
    }
  }

  /** A number. JSON has none for what is not finite, so JMH writes that as text. */
  static final class Figure {
    final double value;

    Figure(double value) {
      this.value = value;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Figure parse(String text) {
      return new Figure(Double.parseDouble(text.replace("INF", "Infinity")));
    }

    @JsonValue
    Object json() {
      return Double.isFinite(value) ? (Object) value : "NaN";
    }
  }
}
