package io.github.benchsuite.internal.protocol;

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
 * @param faults at its end, what failed the build and is in no report, such as a missing required
 *     result
 */
public record Heartbeat(
    long done,
    long total,
    @Nullable String current,
    List<InFlight> inFlight,
    @Nullable String error,
    List<String> faults) {
  public static final Heartbeat FIRST = at(0, 0, null, List.of());

  public Heartbeat {
    inFlight = List.copyOf(requireNonNullElse(inFlight, List.of()));
    faults = List.copyOf(requireNonNullElse(faults, List.of()));
  }

  public static Heartbeat at(
      long done, long total, @Nullable String current, List<InFlight> inFlight) {
    return new Heartbeat(done, total, current, inFlight, null, List.of());
  }

  public Heartbeat withFaults(List<String> ofTheBuild) {
    return new Heartbeat(done, total, current, inFlight, error, ofTheBuild);
  }

  public Heartbeat failed(String cause) {
    return new Heartbeat(done, total, current, inFlight, cause, faults);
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
