package io.github.benchsuite.internal.merge;

import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Scaling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is to be merged. */
public final class Inputs {
  /** What a file holds, and its name for messages. */
  record Read<T>(String file, T content) {}

  final List<Read<Results>> results = new ArrayList<>();
  final List<Read<Scaling>> gates = new ArrayList<>();

  /** By the name of the results file that it judged. */
  final Map<String, Comparisons> comparisons = new HashMap<>();

  private Inputs() {}

  /** Returns the inputs that some parts make, each under its name for messages. */
  public static Inputs of(Map<String, Reports> parts) {
    Inputs inputs = new Inputs();
    parts.forEach(
        (name, reports) -> {
          reports.results().ifPresent(rows -> inputs.results.add(new Read<>(name, rows)));
          reports.comparison().ifPresent(judged -> inputs.comparisons.put(name, judged));
          reports.scaling().ifPresent(scaling -> inputs.gates.add(new Read<>(name, scaling)));
        });
    return inputs;
  }

  /**
   * Whether the file of this name holds the results of one process, and no other input has them
   * too.
   */
  public boolean hasPart(String name) {
    return results.stream()
        .filter(read -> read.file().equals(name) && read.content().runs().size() == 1)
        .anyMatch(
            part ->
                results.stream()
                        .filter(read -> read.content().runs().equals(part.content().runs()))
                        .count()
                    == 1);
  }
}
