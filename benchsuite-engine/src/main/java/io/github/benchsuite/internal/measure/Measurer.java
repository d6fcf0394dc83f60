package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Row;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Works through a plan. A point that fails becomes a row like any other, and the rest still run.
 */
public record Measurer(RowFactory rows, Console console, Clock clock) {
  /** A way to measure points. */
  public interface Meter {
    Measurement measure(PlannedPoint point) throws ForkFailure;

    /** A first guess at one point's duration, until some have been measured. */
    Duration guessPerPoint();
  }

  /** Measures every point. */
  public List<Row> measure(Plan plan, Meter meter) {
    List<Row> measured = new ArrayList<>();
    plan.broken().forEach(suite -> measured.add(rows.failed(suite)));
    Progress progress = new Progress(plan.points().size(), meter.guessPerPoint(), clock);
    for (PlannedPoint point : plan.points()) {
      String id = point.rowName().id();
      console.info(progress.starting(id));
      try {
        measured.add(rows.measured(point, meter.measure(point)));
      } catch (ForkFailure failure) {
        console.error(id + " " + failure.cause());
        measured.add(rows.failed(point, failure));
      }
    }
    return measured;
  }
}
