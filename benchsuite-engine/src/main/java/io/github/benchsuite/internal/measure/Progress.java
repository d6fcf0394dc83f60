package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.message.Quantities;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Says which point is next and how long the rest will take, in plain lines that suit a CI log. */
final class Progress {
  private final int total;
  private final Duration guessPerPoint;
  private final Clock clock;
  private final Instant start;
  private int started;

  Progress(int total, Duration guessPerPoint, Clock clock) {
    this.total = total;
    this.guessPerPoint = guessPerPoint;
    this.clock = clock;
    this.start = clock.instant();
  }

  /** The line for the point that starts now. The guess counts as one point already measured. */
  String starting(String id) {
    int done = started++;
    Duration perPoint =
        Duration.between(start, clock.instant()).plus(guessPerPoint).dividedBy(started);
    Duration left = perPoint.multipliedBy(total - done);
    Duration rounded =
        left.toSeconds() < 120
            ? Duration.ofSeconds(Math.max(1, left.toSeconds()))
            : Duration.ofMinutes(left.plusSeconds(30).toMinutes());
    return "["
        + started
        + "/"
        + total
        + "] "
        + id
        + " (about "
        + Quantities.duration(rounded)
        + " left)";
  }
}
