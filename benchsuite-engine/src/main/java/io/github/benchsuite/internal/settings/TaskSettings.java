package io.github.benchsuite.internal.settings;

import io.github.benchsuite.TaskOrder;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.workload.Client;
import io.github.benchsuite.internal.workload.Split;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What the settings say of task benchmarks. What is empty comes from their code.
 *
 * @param flags the stronger first
 * @param smoke whether the run is only to see that they work
 */
public record TaskSettings(
    List<Settings.Mention> providers,
    Optional<Settings.Mention> shape,
    List<Flag> flags,
    Optional<Integer> iterations,
    Optional<Integer> concurrency,
    Optional<Long> staggerNanos,
    Optional<TaskOrder> order,
    Optional<String> reportSlug,
    Optional<String> reportName,
    double minSuccessRate,
    WorkloadSettings workload,
    Partition partition,
    boolean smoke) {
  public static final int MAX_TASKS = 1_000_000;
  public static final int MAX_CONCURRENCY = 10_000;
  public static final Duration MAX_STAGGER = Duration.ofHours(1);

  /** With nothing set. */
  public static final TaskSettings NONE =
      new TaskSettings(
          List.of(),
          Optional.empty(),
          List.of(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          0,
          new WorkloadSettings(
              Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), List.of()),
          new Partition(Client.ALONE, Split.NONE, Optional.empty(), Optional.empty()),
          false);

  /**
   * A value for a declared flag.
   *
   * @param typed with its variables unexpanded, as results may show it
   */
  public record Flag(Settings.Mention name, String value, String typed) {}

  static TaskSettings read(Layers layers, WorkloadSettings workload, Partition partition) {
    return new TaskSettings(
        Setting.PROVIDER.in(layers),
        Setting.SHAPE.in(layers),
        Setting.FLAG.in(layers),
        Setting.ITERATIONS.in(layers),
        Setting.CONCURRENCY.in(layers),
        Setting.STAGGER_DELAY_MS.in(layers),
        Setting.GROUP_BY.in(layers),
        Setting.REPORT_SLUG.in(layers),
        Setting.REPORT_NAME.in(layers),
        Setting.MIN_SUCCESS_RATE.in(layers),
        workload,
        partition,
        Setting.EFFORT.in(layers) == Effort.SMOKE);
  }

  /** Like a setting, a flag is named in any letter case and however its words are joined. */
  public static String bareFlag(String name) {
    return name.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
  }
}
