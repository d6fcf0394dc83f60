package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.plan.AxisPoint;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Procedure;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the rows of one run.
 *
 * @param sharedWarnings what casts doubt on every row that was measured
 */
public record RowFactory(String runId, Secrets secrets, List<String> sharedWarnings) {

  /** The row that stands for a suite which could not register. */
  Row failed(Discovered.Broken suite) {
    Declaration standIn = Declaration.plain(Row.BROKEN_SUITE, Declaration.Mode.STEADY, List.of());
    return measured(
        AxisPoint.of(suite.type(), standIn), Measurement.NOTHING.after(suite.failure().ofRow()));
  }

  public Row measured(PlannedPoint point, Measurement measurement) {
    Row.Status status =
        measurement.failure().map(Measurement.Failure::status).orElse(Row.Status.OK);
    List<String> warnings = new ArrayList<>(measurement.warnings());
    if (status == Row.Status.OK) {
      warnings.addAll(sharedWarnings);
    }
    List<Row.Coordinate> coordinates = point.coordinates();
    Map<String, Double> metrics = new LinkedHashMap<>();
    for (Row.Coordinate coordinate : coordinates) {
      if (coordinate.value() != null) {
        metrics.put(coordinate.axis(), coordinate.value());
      }
    }
    Map<String, Row.Direction> directions = measurement.directions();
    directions.keySet().removeAll(metrics.keySet());
    for (Reply.Metric metric : measurement.metrics()) {
      Double axisValue = metrics.putIfAbsent(metric.name(), metric.value());
      if (axisValue != null && axisValue != metric.value()) {
        warnings.add(
            "The metric \""
                + metric.name()
                + "\" ("
                + Quantities.plain(metric.value())
                + ") is left out, because the axis has that name. Rename one of them.");
      }
    }
    Declaration declared = point.declaration();
    Procedure procedure = point.procedure();
    return Row.named(point.rowName(), coordinates, runId)
        .kind(procedure.kind())
        .status(status)
        .error(measurement.failure().map(Measurement.Failure::cause).orElse(null))
        .warnings(warnings)
        .metrics(metrics)
        .directions(directions.isEmpty() ? null : directions)
        .jvmArgs(declared.jvmArgs().isEmpty() ? null : secrets.redact(declared.jvmArgs()))
        .threads(procedure.threads() > 1 ? procedure.threads() : null)
        .singleShot(procedure.singleShot() ? true : null)
        .paired(measurement.way() == Measurement.Way.PAIRED ? true : null)
        .untouched(measurement.way() == Measurement.Way.UNTOUCHED ? true : null)
        .jmh(declared.jmh().map(Row.Jmh::of).orElse(null))
        .timing(measurement.timing().orElse(null))
        .task(measurement.task().orElse(null))
        .build();
  }
}
