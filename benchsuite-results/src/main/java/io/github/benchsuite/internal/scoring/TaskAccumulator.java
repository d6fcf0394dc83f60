package io.github.benchsuite.internal.scoring;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.declare.ScoringSpec;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.TaskResultBuilder;
import io.github.benchsuite.internal.results.TaskStats;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.results.WorkloadSetup;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.Numbers;
import io.github.benchsuite.internal.task.Schedule;
import io.github.benchsuite.internal.task.TaskCounter;
import io.github.benchsuite.internal.task.TaskCounts;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import io.github.benchsuite.internal.workload.Workload;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Sums up the tasks of one participant, as they come from a fork or from the rows of its clients.
 */
public final class TaskAccumulator {
  public static final int MAX_GROUPS = 12;

  private static final int MAX_NAMES = 1_000;
  private static final int MAX_SAMPLES = 10_000_000;

  /** The tasks record more than can be summed up. The message continues a row's name. */
  public static final class Overfull extends RuntimeException {
    private static final long serialVersionUID = 1;

    Overfull(String message) {
      super(message);
    }
  }

  private final class Pool {
    final Map<String, Series> samples = new LinkedHashMap<>();
    long tasks;
    long passed;

    void add(TaskCounts.Group more) {
      tasks += more.tasks();
      passed += more.passed();
      more.samples()
          .forEach(
              (key, values) -> entryOf(samples, key, Series::new).add(values.stream(), keeping));
    }

    void add(TaskStats stored) {
      tasks += stored.tasks();
      passed += stored.passed();
      for (TaskStats.Spread metric : stored.metrics()) {
        entryOf(samples, metric.key(), Series::new).add(metric.histogram(), metric.values());
      }
    }

    TaskStats stats() {
      return Scorer.statsOf(scoring, tasks, passed, samples);
    }
  }

  private static final class StepPool {
    final Series latencies = new Series();
    long count;
    int peakInFlight;

    StepPool count(long more, int inFlight) {
      count += more;
      peakInFlight = Math.max(peakInFlight, inFlight);
      return this;
    }

    TaskResult.Step summary(String name) {
      return new TaskResult.Step(
          name,
          count,
          count - latencies.count(),
          latencies.count() == 0
              ? null
              : Scorer.spread(TaskStats.LATENCY, latencies, Optional.empty()),
          peakInFlight == 0 ? null : peakInFlight);
    }
  }

  private final TaskResult blank;
  private final Optional<ScoringSpec> scoring;
  private final Optional<String> groupKey;
  private final Pool overall = new Pool();
  private final Map<Optional<Value>, Pool> groups = new LinkedHashMap<>();
  private final Map<String, StepPool> steps = new LinkedHashMap<>();
  private final Map<String, Long> errors = new LinkedHashMap<>();
  private final Latencies latencies = new Latencies();
  private Series.Keeping keeping;
  private Optional<String> firstError = Optional.empty();
  private Instant start = Instant.MAX;
  private Instant end = Instant.MIN;
  private long sampleCount;
  private boolean tooManyGroups;

  /** Takes the result that it is to fill in. */
  public TaskAccumulator(TaskResult blank) {
    this.blank = blank;
    this.scoring = Optional.ofNullable(blank.scoring());
    // Phases are there to be told apart, unless the scoring has another key.
    boolean phased = blank.setup().phases().stream().anyMatch(phase -> !phase.name().isEmpty());
    this.groupKey =
        scoring
            .flatMap(ScoringSpec::groupBy)
            .or(() -> Optional.of(Schedule.PHASE).filter(any -> phased));
    WorkloadSetup workload = blank.setup().workload();
    if (workload == null) {
      this.keeping = Series.Keeping.VALUES;
    } else {
      this.keeping =
          Workload.keepsRecords(workload.cycles()) ? Series.Keeping.BOTH : Series.Keeping.HISTOGRAM;
    }
  }

  /** The rules by which a fork counts tasks for this accumulator. */
  public TaskCounter.Rules rules() {
    return new TaskCounter.Rules(
        scoring.map(ScoringSpec::requireData).orElse(Map.of()),
        groupKey,
        groupKey.flatMap(key -> scoring.flatMap(spec -> spec.metric(key))).isPresent());
  }

  public void add(Attempt task, long spentNanos) {
    TaskCounter counter = new TaskCounter(rules());
    counter.add(task, spentNanos);
    add(counter.counts());
  }

  /** If it throws {@link Overfull}, what was added until then still has a result. */
  public void add(TaskCounts counts) {
    add(counts.errors(), counts.firstError(), counts.start(), counts.end());
    for (TaskCounts.Group group : counts.groups()) {
      overall.add(group);
      poolOf(group.value()).ifPresent(pool -> pool.add(group));
      sampleCount += group.samples().values().stream().mapToLong(Numbers::size).sum();
    }
    counts
        .steps()
        .forEach(
            (name, more) -> {
              entryOf(steps, name, StepPool::new)
                  .count(more.count(), more.peakInFlight())
                  .latencies
                  .add(more.latenciesMs().stream(), keeping);
              sampleCount += more.count();
            });
    latencies.add(counts.latenciesMs(), keeping);
    checkSampleCount();
  }

  /** Adds a client's row. Throws {@link IllegalArgumentException} if that is damaged. */
  public void add(TaskResult part, Optional<Timing> timing) {
    if (part.overall() == null) {
      return;
    }
    if (part.startedAt() == null || part.endedAt().isEmpty()) {
      throw new IllegalArgumentException("started_at or elapsed_ms is missing.");
    }
    overall.add(part.overall());
    tooManyGroups |= groupKey.isPresent() && part.groups().isEmpty();
    for (TaskResult.Group group : part.groups()) {
      poolOf(Optional.ofNullable(group.value())).ifPresent(pool -> pool.add(group.standing()));
    }
    for (TaskResult.Step step : part.steps()) {
      StepPool pool =
          entryOf(steps, step.name(), StepPool::new)
              .count(step.count(), requireNonNullElse(step.peakInFlight(), 0));
      if (step.latency() != null) {
        pool.latencies.add(step.latency().histogram(), null);
      }
    }
    timing.ifPresent(times -> latencies.add(times, part.latencyHistogram()));
    add(
        part.errors(),
        Optional.ofNullable(part.firstError()),
        part.startedAt(),
        part.endedAt().orElseThrow());
  }

  private void add(Map<String, Long> moreErrors, Optional<String> error, Instant from, Instant to) {
    moreErrors.forEach((code, count) -> errors.put(code, entryOf(errors, code, () -> 0L) + count));
    firstError = firstError.or(() -> error);
    start = Collections.min(List.of(start, from));
    end = Collections.max(List.of(end, to));
  }

  public long tasks() {
    return overall.tasks;
  }

  public long passed() {
    return overall.passed;
  }

  /** The group key, if it has too many values for groups to be kept. */
  public Optional<String> crowdedGroupKey() {
    return groupKey.filter(any -> tooManyGroups);
  }

  /** The latencies of the tasks that passed, if any did. */
  public Optional<Timing> timing() {
    return latencies.timing();
  }

  /**
   * The result so far. The scrubber hides secrets in it, which the sums had to see as they were.
   */
  public TaskResult result(UnaryOperator<String> scrubber) {
    if (tasks() == 0) {
      return blank;
    }
    TaskStats stats = overall.stats();
    List<TaskResult.Group> shownGroups = groups(scrubber);
    boolean approximate =
        !latencies.isExact()
            || stats.metrics().stream()
                .anyMatch(metric -> metric.trim() != null && metric.approximate() != null);
    return TaskResultBuilder.builder(blank)
        .overall(stats)
        .groupKey(shownGroups.isEmpty() ? null : groupKey.orElseThrow())
        .groups(shownGroups)
        .steps(
            steps.entrySet().stream()
                .map(step -> step.getValue().summary(scrubber.apply(step.getKey())))
                .toList())
        .errors(errors)
        .firstError(firstError.map(scrubber).orElse(null))
        .startedAt(start)
        .elapsedMs(Duration.between(start, end).toNanos() / 1e6)
        .approximate(approximate ? true : null)
        .latencyHistogram(latencies.histogram().orElse(null))
        .build();
  }

  /** One value alone makes no groups, except in a client, since the others may have more. */
  private List<TaskResult.Group> groups(UnaryOperator<String> scrubber) {
    return tooManyGroups || (groupValues() < 2 && blank.share().isEmpty())
        ? List.of()
        : groups.entrySet().stream()
            .map(
                group ->
                    new TaskResult.Group(
                        group.getKey().map(value -> Values.mapText(value, scrubber)).orElse(null),
                        group.getValue().stats()))
            .toList();
  }

  private Optional<Pool> poolOf(Optional<Value> value) {
    if (groupKey.isEmpty() || tooManyGroups) {
      return Optional.empty();
    }
    Pool pool = groups.computeIfAbsent(value, any -> new Pool());
    tooManyGroups = groupValues() > MAX_GROUPS;
    return Optional.of(pool);
  }

  private long groupValues() {
    return groups.keySet().stream().filter(Optional::isPresent).count();
  }

  private void checkSampleCount() {
    if (sampleCount > MAX_SAMPLES) {
      if (keeping == Series.Keeping.VALUES) {
        throw new Overfull(
            "was stopped at over "
                + Quantities.number(MAX_SAMPLES)
                + " steps and numbers for one participant. Record fewer, or run it over cycles.");
      }
      keeping = Series.Keeping.HISTOGRAM;
    }
  }

  private static <V> V entryOf(Map<String, V> byName, String name, Supplier<V> fresh) {
    if (byName.size() == MAX_NAMES && !byName.containsKey(name)) {
      throw new Overfull(
          "was stopped at over "
              + Quantities.number(MAX_NAMES)
              + " names of steps, of metrics or of errors. Put what varies into a value, not into a name.");
    }
    return byName.computeIfAbsent(name, any -> fresh.get());
  }
}
