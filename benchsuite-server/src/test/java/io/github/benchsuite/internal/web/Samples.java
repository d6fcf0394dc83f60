package io.github.benchsuite.internal.web;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.results.Resources;
import java.util.stream.LongStream;

/** What a client might send. */
public final class Samples {
  public static final String OPENING =
      "{\"started_at\":\"2030-01-31T12:00:00Z\",\"place\":{\"module\":\"shop\"}}";

  private Samples() {}

  public static String opening(String runKey) {
    return "{\"run_key\":\"" + runKey + "\"," + OPENING.substring(1);
  }

  /** The records of these tasks, one a line. */
  public static String records(long from, long to) {
    return LongStream.range(from, to)
        .mapToObj(
            index ->
                "{\"format\":1,\"participant\":\"local\",\"task_index\":"
                    + index
                    + ",\"started_at\":\"2030-01-31T12:00:00Z\",\"status\":\"success\",\"latency_ms\":1.5,\"data\":{},\"steps\":[]}")
        .collect(joining("\n"));
  }

  /** Reports that hold one of the engine's fixtures as their results. */
  public static String reports(String fixture) {
    return "{\"results\":" + Resources.text("formats/1/" + fixture) + "}";
  }
}
