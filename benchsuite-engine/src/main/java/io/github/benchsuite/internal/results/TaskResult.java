package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.TaskOrder;
import io.github.benchsuite.internal.declare.DisplaySpec;
import io.github.benchsuite.internal.declare.ScoringSpec;
import io.github.benchsuite.internal.task.Schedule;
import io.github.benchsuite.internal.task.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a task benchmark's row holds beyond the fields of all rows.
 *
 * @param declaredSlug the slug in the code, which a shape or a setting may have replaced
 * @param overall absent if no task ended
 * @param groupKey the data key by whose values there are {@code groups}
 * @param errors how many tasks failed, by error code
 * @param elapsedMs from the start of its first task to the end of its last
 */
public record TaskResult(
    String declaredSlug,
    String participant,
    @Nullable String name,
    Map<String, Value> dimensions,
    Setup setup,
    @Nullable ScoringSpec scoring,
    DisplaySpec display,
    @Nullable Standing overall,
    @Nullable String groupKey,
    List<Group> groups,
    List<Step> steps,
    Map<String, Integer> errors,
    @Nullable Double elapsedMs) {
  public TaskResult {
    requireNonNull(declaredSlug, "declared_slug");
    requireNonNull(participant, "participant");
    requireNonNull(setup, "setup");
  }

  /** How the tasks were run. */
  public record Setup(
      List<Schedule.Phase> phases,
      int concurrency,
      double staggerDelayMs,
      TaskOrder groupBy,
      Map<String, String> flags) {
    public Setup {
      ResultsFile.requireAll(phases, "phases");
      requireNonNull(flags, "flags");
    }

    /** Whether the numbers of the two can be compared. A flag that only one has does not count. */
    public boolean isLike(Setup other) {
      return phases.equals(other.phases)
          && concurrency == other.concurrency
          && staggerDelayMs == other.staggerDelayMs
          && groupBy == other.groupBy
          && flags.entrySet().stream()
              .allMatch(
                  flag ->
                      flag.getValue()
                          .equals(other.flags.getOrDefault(flag.getKey(), flag.getValue())));
    }
  }

  /**
   * The tasks that had one value under the group key.
   *
   * @param value absent for those that had none
   */
  public record Group(@Nullable Value value, Standing standing) {}

  /**
   * All steps of one name.
   *
   * @param latency of those that succeeded, if any did
   * @param peakInFlight absent if none of them reported its concurrency
   */
  public record Step(
      String name,
      int count,
      int failed,
      Standing.@Nullable Spread latency,
      @Nullable Integer peakInFlight) {}
}
