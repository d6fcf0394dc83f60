package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/**
 * Works through a plan. A point that fails becomes a row like any other, and the rest still run.
 */
public final class Measurer {
  private final Launcher launcher;
  private final Settings.Sampling settings;
  private final PointMeter meter;
  private final Console console;
  private final Clock clock;

  public Measurer(
      Launcher launcher,
      Reply.Described jvm,
      Settings.Sampling settings,
      Console console,
      Clock clock) {
    this.launcher = launcher;
    this.settings = settings;
    this.meter = new PointMeter(launcher, jvm, settings);
    this.console = console;
    this.clock = clock;
  }

  /** The arguments that size the heap of a fork whose benchmark has none of its own. */
  public List<String> heapFlags() {
    return meter.heapFlags(List.of());
  }

  /** Measures every point. The warnings go on each row that was measured. */
  public List<Row> measure(Plan plan, String runId, List<String> sharedWarnings) {
    RowFactory factory = new RowFactory(runId, launcher.secrets(), sharedWarnings);
    List<Row> rows = new ArrayList<>();
    plan.broken().forEach(suite -> rows.add(factory.failed(suite)));
    Progress progress =
        new Progress(plan.points().size(), Budget.of(settings).guessPerPoint(), clock);
    for (PlannedPoint point : plan.points()) {
      String id = point.rowName().id();
      console.info(progress.starting(id));
      try {
        rows.add(factory.measured(point, meter.measure(point)));
      } catch (ForkFailure failure) {
        console.error(id + " " + failure.cause());
        rows.add(factory.failed(point, failure));
      }
    }
    return rows;
  }
}
