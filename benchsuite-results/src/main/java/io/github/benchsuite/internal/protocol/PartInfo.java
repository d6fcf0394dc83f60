package io.github.benchsuite.internal.protocol;

import static io.github.benchsuite.internal.stack.Frames.name;
import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;

/** What one process has sent for a run. The opening is without its plan. */
public record PartInfo(
    String id, Status status, Opening opening, Heartbeat progress, long records) {
  /** Where it stands. */
  public enum Status {
    RUNNING,
    FAILED,
    /** It failed, and a later process took its place. */
    REPLACED,
    COMPLETE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Such as "client 2/4, s3", or empty. */
  public String share() {
    return Stream.concat(Stream.of(opening.place().describe()), opening.participants().stream())
        .filter(fact -> !fact.isEmpty())
        .collect(joining(", "));
  }
}
