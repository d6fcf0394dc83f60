package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.TaskDeclaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.TaskSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the planner asks of a module's task benchmarks as a whole. */
final class TaskChecks {
  private TaskChecks() {}

  /** Refuses all faults of all of them at once. */
  static void refuseFaults(List<Discovered.Registered> suites, TaskSettings settings) {
    List<String> faults = new ArrayList<>();
    for (Discovered.Registered suite : suites) {
      for (TaskDeclaration task : suite.tasks()) {
        TaskFaults.in(new TaskPlan(task, settings))
            .forEach(fault -> faults.add(suite.type().name() + ":" + task.slug() + ": " + fault));
      }
    }
    if (!faults.isEmpty()) {
      throw new UserError(
          "Nothing ran, because of "
              + Quantities.count(faults.size(), "fault")
              + " in the configuration of tasks.\n"
              + String.join("\n", faults));
    }
  }

  /** A slug names files, so it must be unique in the whole module. */
  static void refuseSharedSlugs(List<PlannedPoint> selected) {
    Map<String, String> owners = new HashMap<>();
    for (PlannedPoint point : selected) {
      point
          .taskEntry()
          .ifPresent(
              taskEntry -> {
                String id = point.rowName().declaredId();
                String earlier = owners.put(taskEntry.task().slug(), id);
                if (earlier != null && !earlier.equals(id)) {
                  throw new UserError(
                      earlier
                          + " and "
                          + id
                          + " would both have the slug "
                          + taskEntry.task().slug()
                          + ". "
                          + (taskEntry.task().settings().reportSlug().isPresent()
                              ? "With reportSlug, pick one of them with only."
                              : "Rename one."));
                }
              });
    }
  }

  static List<String> warnings(List<PlannedPoint> selected) {
    Map<String, TaskPlan> tasks = new LinkedHashMap<>();
    for (PlannedPoint point : selected) {
      point
          .taskEntry()
          .ifPresent(taskEntry -> tasks.put(point.rowName().baseId(), taskEntry.task()));
    }
    return tasks.entrySet().stream()
        .flatMap(
            task -> task.getValue().warnings().stream().map(text -> task.getKey() + " " + text))
        .toList();
  }
}
