package io.github.benchsuite.internal.driving;

import io.github.benchsuite.TaskError;
import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one task has recorded so far. Any of its threads may add to it. */
final class RecordBuilder {
  /** Half of what a frame on the wire can hold. */
  private static final long MAX_BYTES = 32 << 20;

  private static final int BYTES_OF_A_STEP = 64;

  private final Map<String, Value> data = new LinkedHashMap<>();

  /** In the order in which they started. One that is still running is null. */
  private final List<Attempt.@Nullable Step> steps = new ArrayList<>();

  private long bytes;

  /** Attaches the value to the step that this thread is in, or else to the task. */
  synchronized void measure(String key, Value value) {
    Branch<?> branch = Branch.current(this);
    Map<String, Value> scope = branch == null ? data : branch.data;
    Value earlier = scope.get(key);
    spend(Values.weight(key, value) - (earlier == null ? 0 : Values.weight(key, earlier)));
    scope.put(key, value);
  }

  /** Keeps a place for a step, and returns its number. */
  synchronized int open(String name) {
    spend(BYTES_OF_A_STEP + 2L * Names.check("step", name).length());
    steps.add(null);
    return steps.size() - 1;
  }

  synchronized void close(int number, Attempt.Step step) {
    bytes += 2L * step.ending().error().map(String::length).orElse(0);
    steps.set(number, step);
  }

  /**
   * A copy of what a step's branches measured, in which a parallel step has an array for each key.
   */
  synchronized Map<String, Value> dataOf(
      List<? extends Branch<?>> branches, boolean parallel, @Nullable Throwable thrown) {
    if (!parallel) {
      return withDataOf(thrown, branches.get(0).data);
    }
    Map<String, List<Value>> gathered = new LinkedHashMap<>();
    for (Branch<?> branch : branches) {
      branch.data.forEach(
          (key, value) -> gathered.computeIfAbsent(key, any -> new ArrayList<>()).add(value));
    }
    Map<String, Value> arrays = new LinkedHashMap<>();
    gathered.forEach((key, values) -> arrays.put(key, new Value.Items(values)));
    return withDataOf(thrown, arrays);
  }

  /** A copy of the task's own data. */
  synchronized Map<String, Value> data(@Nullable Throwable thrown) {
    return withDataOf(thrown, data);
  }

  /** About what it takes on the wire. */
  synchronized long bytes() {
    return bytes;
  }

  /** The steps that have ended. */
  synchronized List<Attempt.Step> steps() {
    List<Attempt.Step> ended = new ArrayList<>();
    for (Attempt.Step step : steps) {
      if (step != null) {
        ended.add(step);
      }
    }
    return ended;
  }

  private static Map<String, Value> withDataOf(
      @Nullable Throwable thrown, Map<String, Value> measured) {
    Map<String, Value> copy = new LinkedHashMap<>(measured);
    if (thrown instanceof TaskError error) {
      copy.putAll(Values.ofAll(error.data()));
    }
    return copy;
  }

  private void spend(long more) {
    if (bytes + more > MAX_BYTES) {
      throw new IllegalStateException(
          "One task may record 32 MiB, which is some 400,000 steps or 2 million numbers. Spread the work over more iterations.");
    }
    bytes += more;
  }
}
