package io.github.benchsuite.internal.merge;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Scaling;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;

/**
 * The whole that some parts make. It has no results if they are only gates.
 *
 * @param notes which parts were replaced by later ones
 * @param faults the gaps, the overlaps and the different definitions
 */
public record Merge(
    Optional<Results> results,
    Optional<Comparisons> comparison,
    Optional<Scaling> scaling,
    List<String> notes,
    List<String> faults) {

  /** Merges what it can. A row whose clients do not add up is left out. */
  public static Merge of(Inputs inputs, Instant now) {
    MergeProblems problems = new MergeProblems();
    RowMerge rows = new RowMerge(inputs.results, problems);
    Optional<Results> results =
        Optional.of(rows.results(now)).filter(any -> !inputs.results.isEmpty());
    Optional<Comparisons> comparison =
        results.flatMap(all -> ComparisonMerge.of(rows, inputs.comparisons, all, problems));
    Optional<Scaling> scaling = GateMerge.of(inputs.gates, now, problems);
    return new Merge(results, comparison, scaling, problems.notes(), problems.faults());
  }

  /** Refuses all its faults at once. */
  public Merge whole() {
    if (!faults.isEmpty()) {
      throw new UserError(
          "Nothing was merged. Run again the parts that are named, or leave them out of the inputs.\n"
              + faults.stream().limit(MergeProblems.NAMED).collect(joining("\n"))
              + (faults.size() > MergeProblems.NAMED
                  ? "\nThere are " + (faults.size() - MergeProblems.NAMED) + " more such faults."
                  : ""));
    }
    return this;
  }

  static Instant timeOf(String generatedAt, String file) {
    try {
      return Instant.parse(generatedAt);
    } catch (DateTimeParseException e) {
      throw new UserError(
          file + " has no time in generated_at. Fetch that part again, or run it again.");
    }
  }
}
