package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.benchsuite.internal.workload.Client;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects all that keeps the parts from making one whole, and what was replaced on the way. */
final class MergeProblems {
  static final int NAMED = 10;

  private final Set<String> faults = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();

  /** Keeps the latest of the inputs that share a key, since the others were run again. */
  <T> List<T> latest(List<T> all, Function<T, InputPart> input, Function<T, ?> key) {
    Map<Object, T> latest = new LinkedHashMap<>();
    for (T each : all) {
      latest.merge(
          key.apply(each),
          each,
          (one, other) -> {
            boolean newer = input.apply(other).endedAt().isAfter(input.apply(one).endedAt());
            notes.add(
                input.apply(newer ? other : one).file()
                    + " is a later run, and replaces "
                    + input.apply(newer ? one : other).file()
                    + " where both have a result.");
            return newer ? other : one;
          });
    }
    return List.copyOf(latest.values());
  }

  /** Drops the shards that were run again, and checks that the rest of each module's are whole. */
  <P extends InputPart> List<P> shards(List<P> inputs, String things) {
    List<P> current =
        latest(
            inputs,
            input -> input,
            input ->
                input.part().shard() == null
                    ? new Object()
                    : Arrays.asList(
                        input.part().module(), input.part().shard(), input.part().client()));
    current.stream()
        .filter(input -> input.part().shard() != null)
        .collect(groupingBy(input -> input.part().module(), LinkedHashMap::new, toList()))
        .forEach(
            (module, shards) -> {
              String subject = "The " + things + " of " + module;
              Function<P, Client> which = input -> requireNonNull(input.part().shard());
              if (agree(
                      subject,
                      "number of shards",
                      shards,
                      input -> input,
                      input -> which.apply(input).count())
                  && agree(
                      subject,
                      "selection of benchmarks",
                      shards,
                      input -> input,
                      input -> input.part().planDigest())) {
                complete(subject, "shard", shards.stream().map(which).toList());
              }
            });
    return current;
  }

  /** Whether all have the same trait. If not, that is a fault. */
  <T> boolean agree(
      String subject,
      String trait,
      List<T> all,
      Function<T, InputPart> input,
      Function<T, @Nullable Object> value) {
    for (T other : all) {
      if (!Objects.equals(value.apply(all.get(0)), value.apply(other))) {
        fault(
            subject
                + ": "
                + input.apply(all.get(0)).file()
                + " and "
                + input.apply(other).file()
                + " have different definitions. They differ in their "
                + trait
                + ".");
        return false;
      }
    }
    return true;
  }

  /** Whether each of the shards or clients is there. If not, that is a fault. */
  boolean complete(String subject, String kind, List<Client> present) {
    int count = present.get(0).count();
    Set<Client> there = Set.copyOf(present);
    if (there.size() < count) {
      String missing =
          IntStream.rangeClosed(1, count)
              .mapToObj(number -> new Client(number, count))
              .filter(each -> !there.contains(each))
              .limit(NAMED)
              .map(Client::toString)
              .collect(joining(", "));
      int more = count - there.size() - NAMED;
      fault(
          subject
              + ": there is a gap, since no part is of "
              + kind
              + " "
              + missing
              + (more > 0 ? " or " + more + " more." : "."));
    }
    return there.size() == count;
  }

  void overlap(String subject, Stream<InputPart> inputs) {
    fault(
        subject
            + ": there is an overlap, since "
            + inputs.limit(NAMED).map(InputPart::file).collect(joining(" and "))
            + " ran the same work.");
  }

  void fault(String sentence) {
    faults.add(sentence);
  }

  List<String> faults() {
    return List.copyOf(faults);
  }

  List<String> notes() {
    return List.copyOf(notes);
  }
}
