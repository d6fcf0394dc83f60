package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.results.Procedure;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.TaskSettings;
import io.github.benchsuite.internal.wire.ForkCommand;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One row to be: a benchmark at one point, or a task benchmark for one participant. */
public sealed interface PlannedPoint permits AxisPoint, JmhPoint, TaskPoint {

  /** Returns a benchmark at each of the points in its code, or for each of its participants. */
  static List<PlannedPoint> allOf(SuiteClass suite, Declaration declared, TaskSettings tasks) {
    return allOf(suite, declared, tasks, List.of());
  }

  /** Returns a benchmark's rows under the scales that name it, of which the strongest is first. */
  static List<PlannedPoint> allOf(
      SuiteClass suite, Declaration declared, TaskSettings tasks, List<Settings.Scale> scales) {
    if (declared.jmh().isPresent()) {
      return JmhPoints.of(suite, declared, scales);
    }
    if (declared.task().isPresent()) {
      return TaskPoint.allOf(suite, declared, new TaskPlan(declared.task().get(), tasks));
    }
    return AxisPoint.allOf(suite, declared, scales);
  }

  SuiteClass suite();

  Declaration declaration();

  /** Where its row lies, with passwords hidden. */
  List<Row.Coordinate> coordinates();

  Procedure procedure();

  /** Returns the cells that {@code list} shows for its kind, by their headings. */
  Map<String, String> describe(Secrets secrets);

  /** Returns this point in another suite that may declare it too. */
  PlannedPoint in(SuiteClass other);

  /** Returns the rows of an old benchmark, among which this one's counterpart may be. */
  List<PlannedPoint> candidatesIn(SuiteClass oldSuite, Declaration old);

  /** Returns a launcher that also hides the secrets among this benchmark's values. */
  Launcher hidingItsSecrets(Launcher launcher);

  /** The command that makes a fork ready for this point. */
  ForkCommand prepare();

  default RowName rowName() {
    return RowName.of(suite().name(), declaration().name(), coordinates());
  }

  /** What its code calls it: the name that it is registered under, or that of its method. */
  default String entryName() {
    return declaration().name();
  }

  /** The rows that a run measures in the same fork, with this one, in their order. */
  default List<RowName> rowsOfItsFork() {
    return List.of(rowName());
  }

  /** Whether the rows of its fork take turns, and do not run one after the other. */
  default boolean alternatesInItsFork() {
    return false;
  }

  /** Whether it is warmed up and then timed in batches. */
  default boolean isSteady() {
    return procedure().timesCalls() && !procedure().singleShot();
  }

  /** Whether it runs over cycles, which clients can share out. */
  default boolean isWorkload() {
    return false;
  }

  /** Whether the setting {@code provider} lets it run. */
  default boolean isPicked() {
    return true;
  }

  /** What a reader should know if it is paired with this old counterpart. */
  default Optional<String> noteOn(PlannedPoint old) {
    return Optional.empty();
  }
}
