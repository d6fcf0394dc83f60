package io.github.benchsuite.internal.settings;

import io.github.benchsuite.TaskOrder;
import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.results.Effort;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
  public static final TaskSettings NONE = none();

  /**
   * A value for a declared flag.
   *
   * @param typed with its variables unexpanded, as results may show it
   */
  public record Flag(Settings.Mention name, String value, String typed) {}

  private static TaskSettings none() {
    Variables variables = new Variables(Map.of());
    Layers layers = new Layers(variables, entry -> true, "");
    return read(
        layers,
        WorkloadSettings.read(layers, List.of()),
        Partition.read(layers, variables, new ArrayList<>()),
        Effort.NORMAL);
  }

  static TaskSettings read(
      Layers layers, WorkloadSettings workload, Partition partition, Effort effort) {
    return new TaskSettings(
        layers.list(Setting.PROVIDER, Entry::list, Settings.Mention::new),
        layers
            .single(Setting.SHAPE)
            .map(entry -> new Settings.Mention(entry.text(), entry.origin())),
        flags(layers),
        layers.value(Setting.ITERATIONS, text -> Literals.count(text, MAX_TASKS)),
        layers.value(Setting.CONCURRENCY, text -> Literals.count(text, MAX_CONCURRENCY)),
        layers.value(Setting.STAGGER_DELAY_MS, TaskSettings::staggerNanos),
        layers.value(Setting.GROUP_BY, text -> Literals.choice(text, TaskOrder.class)),
        layers.value(Setting.REPORT_SLUG, Literals::slug),
        // It goes into the results, which hold no variable's value.
        layers
            .single(Setting.REPORT_NAME)
            .map(
                entry ->
                    entry
                        .expandedBy((text, origin) -> text)
                        .parse(text -> Names.check("report", text))),
        layers.value(Setting.MIN_SUCCESS_RATE, Literals::share).orElse(0.0),
        workload,
        partition,
        effort == Effort.SMOKE);
  }

  /** Like a setting, a flag is named in any letter case and however its words are joined. */
  public static String bareFlag(String name) {
    return name.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
  }

  /** Only the names are shown, since a value may be a secret. */
  private static List<Flag> flags(Layers layers) {
    List<Flag> flags = new ArrayList<>();
    for (Entry entry : layers.table(Setting.FLAG, "payload-bytes=1024")) {
      layers.show(Setting.FLAG, List.of(entry.name()), entry);
      flags.add(
          new Flag(
              new Settings.Mention(entry.name(), entry.origin()), entry.text(), entry.typedText()));
    }
    return flags;
  }

  /** A unit may be given all the same. A k is no unit, but an m is. */
  private static long staggerNanos(String text) {
    double nanos =
        text.matches("(?is).*[a-jl-z]")
            ? (double) Literals.duration(text).toNanos()
            : Literals.number(text).doubleValue() * 1e6;
    if (nanos < 0 || nanos > (double) MAX_STAGGER.toNanos()) {
      throw new IllegalArgumentException("Use from 0 to " + MAX_STAGGER.toMillis() + " ms.");
    }
    return Math.round(nanos);
  }
}
