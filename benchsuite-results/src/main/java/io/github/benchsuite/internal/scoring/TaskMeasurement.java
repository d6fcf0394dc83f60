package io.github.benchsuite.internal.scoring;

import io.github.benchsuite.internal.declare.ScoringSpec;
import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Standing;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Turns what one participant's tasks recorded into the measurement of its row.
 *
 * @param scrubber hides secrets in what is shown
 */
public record TaskMeasurement(Ledger ledger, UnaryOperator<String> scrubber) {
  /** Takes news from a fork. */
  public void add(Reply news) {
    if (news instanceof Reply.TaskEnded ended) {
      ledger.add(ended.attempt(), ended.spentNanos());
    } else if (news instanceof Reply.CyclesEnded batch) {
      ledger.add(batch.tally());
    }
  }

  /** What a comparison judges. One side of a pair needs no more. */
  public Measurement numbers() {
    TaskResult result = ledger.result(scrubber);
    Optional<Timing> mean =
        ledger
            .timing()
            .map(
                all ->
                    Timing.ofSamples(List.of(List.of(all.meanTimeNs())), all.nanos(), all.calls()));
    return new Measurement(
        mean,
        metrics(result),
        mean.isEmpty() ? TaskWarnings.shortfall(result).stream().toList() : List.of(),
        false);
  }

  public Measurement inFull() {
    TaskResult result = ledger.result(scrubber);
    List<String> warnings = new ArrayList<>(TaskWarnings.of(result));
    ledger
        .crowdedGroupKey()
        .ifPresent(
            key ->
                warnings.add(
                    "\""
                        + key
                        + "\" has over "
                        + Ledger.MAX_GROUPS
                        + " values, so no groups are shown."));
    return new Measurement(
        ledger.timing(), metrics(result), warnings, false, Optional.of(result), Optional.empty());
  }

  /** The median of each metric. Only a scored one has a direction, and so is judged. */
  private static List<Reply.Metric> metrics(TaskResult result) {
    Standing standing = result.overall();
    if (standing == null) {
      return List.of();
    }
    List<Reply.Metric> metrics = new ArrayList<>();
    metrics.add(new Reply.Metric(Row.SUCCESS_RATE, standing.successRate(), Optional.of(true)));
    if (standing.compositeScore() != null) {
      metrics.add(
          new Reply.Metric(Row.COMPOSITE_SCORE, standing.compositeScore(), Optional.empty()));
    }
    if (result.setup().workload() != null && result.elapsedMs() != null && result.elapsedMs() > 0) {
      metrics.add(
          new Reply.Metric(
              Row.THROUGHPUT,
              1e3 * (double) standing.tasks() / result.elapsedMs(),
              Optional.empty()));
    }
    for (Standing.Spread metric : standing.metrics()) {
      if (!Row.OWN_METRICS.contains(metric.key())) {
        metrics.add(
            new Reply.Metric(
                metric.key(),
                metric.median(),
                Optional.ofNullable(result.scoring())
                    .flatMap(spec -> spec.metric(metric.key()))
                    .map(ScoringSpec.Scored::higherIsBetter)));
      }
    }
    return metrics;
  }
}
