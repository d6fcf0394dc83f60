package io.github.benchsuite.internal.results;

import io.github.benchsuite.TaskOrder;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.task.Schedule;
import io.github.benchsuite.internal.task.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Describes the set-up and the values of a task benchmark, each in one line. */
public final class TaskText {
  public static final String NONE_PASSED = "Neither side has a task that passed.";

  private static final int LONGEST_VALUE = 60;

  private TaskText() {}

  /** Such as "10 tasks for each participant, 2 at a time, in rounds, region=eu". */
  public static String setup(TaskResult.Setup setup, Map<String, Value> dimensions) {
    List<String> parts = new ArrayList<>();
    long tasks = setup.phases().stream().mapToLong(Schedule.Phase::iterations).sum();
    parts.add(
        setup.workload() != null
            ? setup.workload().describe()
            : Quantities.count(tasks, "task") + " for each participant");
    if (setup.concurrency() > 1) {
      parts.add(Quantities.number(setup.concurrency()) + " at a time");
    }
    if (setup.groupBy() == TaskOrder.ROUND) {
      parts.add("in rounds");
    }
    if (setup.staggerDelayMs() > 0) {
      parts.add(Quantities.plain(setup.staggerDelayMs()) + " ms apart");
    }
    dimensions.forEach((key, value) -> parts.add(key + "=" + text(value)));
    setup.flags().forEach((name, value) -> parts.add(name + "=" + text(new Value.Text(value))));
    return String.join(", ", parts);
  }

  /** A value in one short line. */
  public static String text(Value value) {
    String json = Json.inOneLine(value);
    return LogEntry.cut(
        value instanceof Value.Text ? json.substring(1, json.length() - 1) : json, LONGEST_VALUE);
  }
}
