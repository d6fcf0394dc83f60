package io.github.benchsuite.internal.jmhjson;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element of JMH's array. Old versions, and the tools that rewrite these files, omit much. */
@JsonNaming(LowerCamelCaseStrategy.class)
@JsonIgnoreProperties(ignoreUnknown = true)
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

  /** Samples are only charted, and more would make results that later goals cannot hold. */
  static final int MAX_SAMPLES = 1_000_000;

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
   * @param rawDataHistogram by fork, the sampled calls of each iteration
   */
  @JsonNaming(LowerCamelCaseStrategy.class)
  @JsonIgnoreProperties(ignoreUnknown = true)
  record Metric(
      Figure score,
      @Nullable Figure scoreError,
      @Nullable List<Figure> scoreConfidence,
      @Nullable Map<String, Figure> scorePercentiles,
      String scoreUnit,
      @JsonDeserialize(using = RawDataReader.class) @Nullable List<List<Figure>> rawData,
      @Nullable List<List<Histogram>> rawDataHistogram) {

    Metric {
      requireNonNull(score, "score");
      requireNonNull(scoreUnit, "scoreUnit");
    }
  }

  /** Reads the scores by fork. Of too many it keeps none, which leaves JMH's own percentiles. */
  static final class RawDataReader extends JsonDeserializer<List<List<Figure>>> {
    @Override
    public List<List<Figure>> deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      List<List<Figure>> forks = new ArrayList<>();
      int count = 0;
      requireArray(parser);
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        List<Figure> fork = new ArrayList<>();
        requireArray(parser);
        for (; parser.nextToken() != JsonToken.END_ARRAY; count++) {
          if (count < MAX_SAMPLES && !parser.hasToken(JsonToken.VALUE_NULL)) {
            fork.add(context.readValue(parser, Figure.class));
          }
          parser.skipChildren();
        }
        forks.add(fork);
      }
      return count > MAX_SAMPLES ? List.of() : forks;
    }
  }

  /** What is kept of an iteration's pairs of a time and a count. They can be most of a file. */
  @JsonDeserialize(using = HistogramReader.class)
  record Histogram(Figure mean) {}

  static final class HistogramReader extends JsonDeserializer<Histogram> {
    @Override
    public Histogram deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      requireArray(parser);
      double sum = 0;
      double count = 0;
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        double[] bucket = context.readValue(parser, double[].class);
        if (bucket.length == 2) {
          sum += bucket[0] * bucket[1];
          count += bucket[1];
        }
      }
      return new Histogram(new Figure(sum / count));
    }
  }

  private static void requireArray(JsonParser parser) throws JsonMappingException {
    if (!parser.isExpectedStartArrayToken()) {
      throw JsonMappingException.from(parser, "Expected an array");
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
