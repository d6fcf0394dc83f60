package io.github.benchsuite.internal.scoring;

import io.github.benchsuite.internal.declare.ScoringSpec;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Standing;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Sums up the records of one participant as they come, and keeps only their numbers. */
public final class Ledger {
  public static final int MAX_GROUPS = 12;
  private static final int MAX_NAMES = 1_000;
  private static final int MAX_SAMPLES = 10_000_000;

  /** The tasks record more than can be summed up. The message continues a row's name. */
  public static final class Overfull extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Overfull(String message) {
      super(message);
    }
  }

  private final class Pool {
    final Map<String, List<Double>> samples = new LinkedHashMap<>();
    int tasks;
    int passed;

    void add(boolean passes, Map<String, List<Double>> more) {
      tasks++;
      passed += passes ? 1 : 0;
      more.forEach(
          (key, values) -> samples.computeIfAbsent(key, any -> new ArrayList<>()).addAll(values));
    }

    Standing standing() {
      return Scorer.standing(scoring, tasks, passed, samples);
    }
  }

  private static final class StepPool {
    final List<Double> latencies = new ArrayList<>();
    int count;
    int peakInFlight;

    void add(Attempt.Step step) {
      count++;
      peakInFlight = Math.max(peakInFlight, step.inFlight().orElse(0));
      if (step.ending().succeeded()) {
        latencies.add(step.ending().latencyMs());
      }
    }

    TaskResult.Step summary(String name) {
      return new TaskResult.Step(
          name,
          count,
          count - latencies.size(),
          latencies.isEmpty() ? null : Scorer.spread(Standing.LATENCY, latencies, Optional.empty()),
          peakInFlight == 0 ? null : peakInFlight);
    }
  }

  private final Optional<ScoringSpec> scoring;
  private final Optional<String> groupKey;
  private final Pool overall = new Pool();
  private final Map<Optional<Value>, Pool> groups = new LinkedHashMap<>();
  private final Map<String, StepPool> steps = new LinkedHashMap<>();
  private final Map<String, Integer> errors = new LinkedHashMap<>();
  private final List<Double> latencyNanos = new ArrayList<>();
  private Optional<String> firstError = Optional.empty();
  private Instant start = Instant.MAX;
  private Instant end = Instant.MIN;
  private long sampleCount;

  /** Tasks are also summed up by their value under the group key. */
  public Ledger(Optional<ScoringSpec> scoring, Optional<String> groupKey) {
    this.scoring = scoring;
    this.groupKey = groupKey;
  }

  public void add(Attempt task, long spentNanos) {
    boolean passes = task.passes(scoring.map(ScoringSpec::requireData).orElse(Map.of()));
    Map<String, List<Double>> samples = passes ? Samples.in(task) : new HashMap<>();
    // A number that only names a group is no metric.
    groupKey
        .filter(key -> scoring.flatMap(spec -> spec.metric(key)).isEmpty())
        .ifPresent(samples::remove);
    overall.add(passes, samples);
    if (groupKey.isPresent() && !hasTooManyGroups()) {
      groups
          .computeIfAbsent(task.valuesUnder(groupKey.get()).stream().findFirst(), any -> new Pool())
          .add(passes, samples);
    }
    if (passes) {
      latencyNanos.add(Math.rint(task.ending().latencyMs() * 1e6));
    }
    task.steps()
        .forEach(step -> steps.computeIfAbsent(step.name(), any -> new StepPool()).add(step));
    task.ending().errorCode().ifPresent(code -> errors.merge(code, 1, Integer::sum));
    firstError = firstError.or(task.ending()::error);

    Instant startedAt = Instant.parse(task.startedAt());
    start = Collections.min(List.of(start, startedAt));
    end = Collections.max(List.of(end, startedAt.plusNanos(spentNanos)));
    sampleCount += task.steps().size() + samples.values().stream().mapToLong(List::size).sum();
    checkLimits();
  }

  public int tasks() {
    return overall.tasks;
  }

  public int passed() {
    return overall.passed;
  }

  public Standing standing() {
    return overall.standing();
  }

  /** In the order in which they were first seen. One value alone, or too many, make no groups. */
  public List<TaskResult.Group> groups(UnaryOperator<String> scrubber) {
    return groupValues() < 2 || hasTooManyGroups()
        ? List.of()
        : groups.entrySet().stream()
            .map(
                group ->
                    new TaskResult.Group(
                        group.getKey().map(value -> Values.mapText(value, scrubber)).orElse(null),
                        group.getValue().standing()))
            .toList();
  }

  public boolean hasTooManyGroups() {
    return groupValues() > MAX_GROUPS;
  }

  public List<TaskResult.Step> steps(UnaryOperator<String> scrubber) {
    return steps.entrySet().stream()
        .map(step -> step.getValue().summary(scrubber.apply(step.getKey())))
        .toList();
  }

  /** How many tasks failed, by error code. */
  public Map<String, Integer> errors() {
    return errors;
  }

  public Optional<String> firstError() {
    return firstError;
  }

  /** The latencies of the tasks that passed, if any did. */
  public Optional<Timing> timing() {
    long total = Math.round(latencyNanos.stream().mapToDouble(nanos -> nanos).sum());
    return passed() == 0
        ? Optional.empty()
        : Optional.of(Timing.ofSamples(List.of(latencyNanos), total, passed()));
  }

  public Optional<Duration> elapsed() {
    return tasks() == 0 ? Optional.empty() : Optional.of(Duration.between(start, end));
  }

  private long groupValues() {
    return groups.keySet().stream().filter(Optional::isPresent).count();
  }

  private void checkLimits() {
    if (Math.max(overall.samples.size(), steps.size()) > MAX_NAMES) {
      throw new Overfull(
          "was stopped at over "
              + Quantities.number(MAX_NAMES)
              + " names of steps or of metrics. Put what varies into a value, not into a name.");
    }
    if (sampleCount > MAX_SAMPLES) {
      throw new Overfull(
          "was stopped at over "
              + Quantities.number(MAX_SAMPLES)
              + " steps and numbers for one participant. Record fewer, or lower iterations.");
    }
  }
}
