package io.github.benchsuite.internal.history;

import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.internal.results.Branch;
import io.github.benchsuite.internal.results.Run;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which runs a history follows, and which it draws against those.
 *
 * @param main if it is absent, each run goes by what was the main branch when it was made
 */
public record BranchChoice(Optional<String> main, Optional<String> other) {
  public static final BranchChoice ONLY_MAIN = new BranchChoice(Optional.empty(), Optional.empty());

  /** The branch of a run, unless it counts as the main one. */
  public Optional<String> otherBranchOf(Run run) {
    return run.madeOn()
        .map(branch -> main.map(branch::withMain).orElse(branch))
        .flatMap(Branch::besideMain);
  }

  /** A timeline's samples on the main branch and on the other one. */
  record Split(Timeline all, List<Timeline.Sample> main, List<Timeline.Sample> other) {
    boolean isEmpty() {
      return main.isEmpty() && other.isEmpty();
    }
  }

  Split split(Timeline timeline) {
    Map<Optional<String>, List<Timeline.Sample>> byBranch =
        timeline.samples().stream().collect(groupingBy(sample -> otherBranchOf(sample.run())));
    return new Split(
        timeline,
        byBranch.getOrDefault(Optional.empty(), List.of()),
        other.isEmpty() ? List.of() : byBranch.getOrDefault(other, List.of()));
  }
}
