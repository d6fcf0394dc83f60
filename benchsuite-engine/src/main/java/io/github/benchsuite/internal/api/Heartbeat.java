package io.github.benchsuite.internal.api;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.task.InFlight;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a part has got.
 *
 * @param done tasks that have ended, or else points or gates
 * @param current the point or the gate that is being measured
 * @param error why it will get no further
 */
public record Heartbeat(
    long done,
    long total,
    @Nullable String current,
    List<InFlight> inFlight,
    @Nullable String error) {
  public static final Heartbeat FIRST = new Heartbeat(0, 0, null, List.of(), null);

  public Heartbeat {
    inFlight = List.copyOf(requireNonNullElse(inFlight, List.of()));
  }

  public Heartbeat failed(String cause) {
    return new Heartbeat(done, total, current, inFlight, cause);
  }

  /** Such as "40 of 100, upload (s3): 2 in flight". */
  public String describe() {
    return Stream.of(
            Stream.of(Quantities.number((double) done) + " of " + Quantities.number((double) total))
                .filter(any -> total > 0),
            Stream.ofNullable(current),
            inFlight.stream()
                .map(
                    each ->
                        each.step()
                            + " ("
                            + each.participant()
                            + "): "
                            + each.count()
                            + " in flight"))
        .flatMap(facts -> facts)
        .collect(joining(", "));
  }
}
