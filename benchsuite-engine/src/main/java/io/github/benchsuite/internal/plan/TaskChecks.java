package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.TaskDeclaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.TaskSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the planner asks of a module's task benchmarks as a whole. */
public final class TaskChecks {
  private TaskChecks() {}

  /** Refuses all faults of all of them at once. */
  static void refuseFaults(List<Discovered.Registered> suites, TaskSettings settings) {
    List<String> faults = new ArrayList<>();
    for (Discovered.Registered suite : suites) {
      for (TaskDeclaration task : declaredIn(suite)) {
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
    for (TaskPoint point : TaskPoint.among(selected)) {
      String id = point.rowName().declaredId();
      String earlier = owners.put(point.task().slug(), id);
      if (earlier != null && !earlier.equals(id)) {
        throw new UserError(
            earlier
                + " and "
                + id
                + " would both have the slug "
                + point.task().slug()
                + ". "
                + (point.task().settings().reportSlug().isPresent()
                    ? "With reportSlug, pick one of them with only."
                    : "Rename one."));
      }
    }
  }

  static List<String> warnings(List<PlannedPoint> selected) {
    Map<String, TaskPlan> tasks = new LinkedHashMap<>();
    TaskPoint.among(selected).forEach(point -> tasks.put(point.rowName().baseId(), point.task()));
    return tasks.entrySet().stream()
        .flatMap(
            task -> task.getValue().warnings().stream().map(text -> task.getKey() + " " + text))
        .toList();
  }

  /** Returns what the task benchmarks of some suites declare for the settings to name. */
  static FilterMatches.TaskNames namesIn(List<Discovered.Registered> suites) {
    List<TaskDeclaration> tasks =
        suites.stream().flatMap(suite -> declaredIn(suite).stream()).toList();
    return new FilterMatches.TaskNames(
        tasks.stream()
            .flatMap(task -> new TaskPlan(task, TaskSettings.NONE).shownNames().values().stream())
            .toList(),
        tasks.stream().flatMap(task -> task.shapes().keySet().stream()).toList(),
        tasks.stream().flatMap(task -> task.flags().keySet().stream()).toList());
  }

  /**
   * Returns a warning for each typed setting that only a task benchmark would use, if none runs.
   */
  public static List<String> idleSettings(Plan plan, Settings settings) {
    return Setting.with(Setting.Trait.TASKS).stream()
        .filter(any -> TaskPoint.among(plan.points()).isEmpty() && plan.shards().shard().isEmpty())
        .filter(settings::isTyped)
        .map(setting -> setting.key() + " is for task benchmarks, and none runs here.")
        .toList();
  }

  private static List<TaskDeclaration> declaredIn(Discovered.Registered suite) {
    return suite.declarations().stream().flatMap(declared -> declared.task().stream()).toList();
  }
}
