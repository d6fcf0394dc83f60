package io.github.benchsuite.internal.driving;

import io.github.benchsuite.Participant;
import io.github.benchsuite.StepOptions;
import io.github.benchsuite.StepOutcome;
import io.github.benchsuite.Task;
import io.github.benchsuite.TaskContext;
import io.github.benchsuite.TaskError;
import io.github.benchsuite.TaskLog;
import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.Ending;
import io.github.benchsuite.internal.task.Schedule;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One task, as its own code sees it. */
final class RunningTask<P extends Participant> implements TaskContext<P> {
  private static final int MAX_THREADS = 10_000;

  /**
   * What the tasks of one participant share.
   *
   * @param inFlight by the name of each step
   */
  record Lane<P>(P participant, Map<String, String> flags, Map<String, AtomicInteger> inFlight) {}

  /**
   * A task that has ended.
   *
   * @param spentNanos what it really took, whichever latency it reported
   */
  record Ended(Attempt attempt, long spentNanos, @Nullable Throwable thrown) {}

  private final Lane<P> lane;
  private final String phase;
  private final Logger log;
  private final Notebook notebook = new Notebook();
  private volatile @Nullable Duration reportedLatency;

  RunningTask(Lane<P> lane, String phase, Logger log) {
    this.lane = lane;
    this.phase = phase;
    this.log = log;
  }

  Ended run(Task<P> task) {
    Throwable thrown = null;
    Instant startedAt = Instant.now();
    long start = System.nanoTime();
    try {
      task.run(this);
    } catch (Throwable any) {
      thrown = any;
    }
    long spent = System.nanoTime() - start;
    Thread.interrupted();

    Duration reported = reportedLatency;
    Ending ending = Ending.after(reported == null ? spent : reported.toNanos(), thrown);
    Map<String, Value> data = notebook.data(thrown);
    if (!phase.isEmpty()) {
      data.put(Schedule.PHASE, new Value.Text(phase));
    }
    List<Attempt.Step> steps = notebook.steps();
    return new Ended(
        new Attempt(
            log.participant(),
            log.taskIndex(),
            startedAt.toString(),
            ending,
            data,
            steps.isEmpty() ? List.of(plainStep("task", ending)) : steps,
            Map.of()),
        spent,
        thrown);
  }

  @Override
  public P participant() {
    return lane.participant();
  }

  @Override
  public int taskIndex() {
    return log.taskIndex();
  }

  @Override
  public String phase() {
    return phase;
  }

  @Override
  public String flag(String name) {
    String value = lane.flags().get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "The flag \""
              + name
              + "\" is not among "
              + lane.flags().keySet()
              + ". Declare it with TaskConfig.flag.");
    }
    return value;
  }

  @Override
  public <T extends @Nullable Object> T step(String name, StepOptions options, Callable<T> work)
      throws Exception {
    return record(name, options, List.of(new Branch<T>(notebook, work)), false).get(0);
  }

  @Override
  public <T extends @Nullable Object> List<T> parallel(
      String name, int threads, StepOptions options, Callable<T> work) throws Exception {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "The step \""
              + name
              + "\" cannot run "
              + threads
              + " times at once. Use 1 to "
              + MAX_THREADS
              + ".");
    }
    return record(
        name,
        options,
        Stream.generate(() -> new Branch<T>(notebook, work)).limit(threads).toList(),
        true);
  }

  @Override
  public void reportStep(String name, Duration latency) {
    Ending ending = Ending.after(checked(latency).toNanos(), null);
    notebook.close(notebook.open(name), plainStep(name, ending));
  }

  @Override
  public void reportLatency(Duration latency) {
    reportedLatency = checked(latency);
  }

  @Override
  public void measure(String key, @Nullable Object value) {
    notebook.measure(Names.check("value", key), Values.of(value));
  }

  @Override
  public TaskLog log() {
    return log;
  }

  private <T extends @Nullable Object> List<T> record(
      String name, StepOptions options, List<Branch<T>> branches, boolean parallel)
      throws Exception {
    int number = notebook.open(name);
    AtomicInteger gauge = lane.inFlight().computeIfAbsent(name, any -> new AtomicInteger());
    int counted = options.reportsConcurrency() ? branches.size() : 0;
    int inFlight = gauge.addAndGet(counted);
    Throwable thrown = null;
    try {
      List<T> results =
          parallel || options.timeout().isPresent()
              ? elsewhere(name, branches, options.timeout().orElse(Timeouts.LONGEST))
              : Collections.singletonList(branches.get(0).runHere());
      for (T result : results) {
        if (options.capturesOutput() && result instanceof StepOutcome outcome) {
          log.outcome(name, outcome);
        }
      }
      return results;
    } catch (Throwable any) {
      thrown = any;
      throw any;
    } finally {
      gauge.addAndGet(-counted);
      notebook.close(
          number,
          new Attempt.Step(
              name,
              Ending.after(Branch.spanNanos(branches), thrown),
              notebook.dataOf(branches, parallel, thrown),
              parallel ? Optional.of(branches.size()) : Optional.empty(),
              counted > 0 ? Optional.of(inFlight) : Optional.empty()));
    }
  }

  private <T extends @Nullable Object> List<T> elsewhere(
      String name, List<Branch<T>> branches, Duration limit) throws Exception {
    Optional<List<T>> results = Branch.runElsewhere(branches, limit);
    if (results.isPresent()) {
      return results.get();
    }
    if (branches.stream().anyMatch(Branch::isRunning)) {
      log.warn("The step " + name + " ignores its interrupt, and is left running.");
    }
    throw new TaskError(
        "step_timeout", "The step \"" + name + "\" took over " + limit.toMillis() + " ms");
  }

  private static Attempt.Step plainStep(String name, Ending ending) {
    return new Attempt.Step(name, ending, Map.of(), Optional.empty(), Optional.empty());
  }

  private static Duration checked(Duration latency) {
    if (latency.isNegative() || latency.compareTo(Timeouts.LONGEST) > 0) {
      throw new IllegalArgumentException(
          "A latency cannot be " + latency + ". Report one from zero to a year.");
    }
    return latency;
  }
}
