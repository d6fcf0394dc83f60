package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.declare.ScoringSpec;
import io.github.benchsuite.internal.declare.TaskDeclaration;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.plan.TaskPlan;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Standing;
import io.github.benchsuite.internal.results.TaskResult;
import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.scoring.Ledger;
import io.github.benchsuite.internal.task.Schedule;
import io.github.benchsuite.internal.task.Values;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Turns what one participant's tasks recorded into the measurement of its row.
 *
 * @param scrubber hides secrets in what is shown. The ledger must see the values as they were.
 */
record TaskSheet(PlannedPoint.Entrant entrant, UnaryOperator<String> scrubber, Ledger ledger) {
  private static final int NAMED_CODES = 3;

  TaskSheet(PlannedPoint.Entrant entrant, UnaryOperator<String> scrubber) {
    this(entrant, scrubber, new Ledger(entrant.task().declared().scoring(), groupKey(entrant)));
  }

  /** What a comparison judges. One side of a pair needs no more. */
  Measurement numbers() {
    Optional<Timing> mean =
        ledger
            .timing()
            .map(
                all ->
                    Timing.ofSamples(
                        List.of(List.of(all.meanTimeNs())), all.totalTimeNs(), all.iterations()));
    return new Measurement(
        mean, metrics(ledger.standing()), mean.isEmpty() ? List.of(shortfall()) : List.of(), false);
  }

  Measurement inFull(Secrets secrets) {
    TaskPlan plan = entrant.task();
    TaskDeclaration declared = plan.declared();
    Optional<Standing> standing = Optional.of(ledger.standing()).filter(any -> ledger.tasks() > 0);
    List<TaskResult.Group> groups = ledger.groups(scrubber);
    TaskResult result =
        new TaskResult(
            declared.slug(),
            entrant.participant().name(),
            plan.name().orElse(null),
            Values.mapText(declared.dimensions(), scrubber),
            plan.setup(secrets::redactFlags),
            declared.scoring().orElse(null),
            declared.display(),
            standing.orElse(null),
            groups.isEmpty() ? null : groupKey(entrant).orElseThrow(),
            groups,
            ledger.steps(scrubber),
            ledger.errors(),
            ledger.elapsed().map(span -> span.toNanos() / 1e6).orElse(null));
    return new Measurement(
        ledger.timing(),
        standing.map(this::metrics).orElse(List.of()),
        standing.map(this::warnings).orElse(List.of()),
        false,
        Optional.of(result),
        Optional.empty());
  }

  /** Such as "2 of 10 tasks did not pass: 2 with EMPTY. The first error: Nothing was written". */
  String shortfall() {
    List<String> causes = new ArrayList<>();
    ledger.errors().entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .limit(NAMED_CODES)
        .forEach(error -> causes.add(error.getValue() + " with " + error.getKey()));
    int missed = ledger.tasks() - ledger.passed();
    int lackedData = missed - ledger.errors().values().stream().mapToInt(count -> count).sum();
    if (lackedData > 0) {
      causes.add(lackedData + " without the required data");
    }
    return missed
        + " of "
        + Quantities.count(ledger.tasks(), "task")
        + " did not pass: "
        + String.join(", ", causes)
        + "."
        + ledger
            .firstError()
            .map(error -> " The first error: " + scrubber.apply(error).replaceAll("\\s+", " "))
            .orElse("");
  }

  /** The median of each metric. Only a scored one has a direction, and so is judged. */
  private List<Reply.Metric> metrics(Standing standing) {
    List<Reply.Metric> metrics = new ArrayList<>();
    metrics.add(new Reply.Metric(Row.SUCCESS_RATE, standing.successRate(), Optional.of(true)));
    if (standing.compositeScore() != null) {
      metrics.add(
          new Reply.Metric(Row.COMPOSITE_SCORE, standing.compositeScore(), Optional.empty()));
    }
    for (Standing.Spread metric : standing.metrics()) {
      if (!Row.OWN_METRICS.contains(metric.key())) {
        metrics.add(
            new Reply.Metric(
                metric.key(),
                metric.median(),
                entrant
                    .task()
                    .declared()
                    .scoring()
                    .flatMap(spec -> spec.metric(metric.key()))
                    .map(ScoringSpec.Scored::higherIsBetter)));
      }
    }
    return metrics;
  }

  private List<String> warnings(Standing standing) {
    TaskDeclaration declared = entrant.task().declared();
    List<String> warnings = new ArrayList<>();
    if (standing.passed() < standing.tasks()) {
      warnings.add(shortfall());
    }
    List<String> measured = standing.metrics().stream().map(Standing.Spread::key).toList();
    Stream.concat(
            declared.scoring().stream()
                .flatMap(spec -> spec.metrics().stream())
                .map(ScoringSpec.Scored::key),
            declared.display().defaultMetric().stream())
        .distinct()
        .filter(key -> standing.passed() > 0 && !measured.contains(key))
        .forEach(
            key ->
                warnings.add(
                    "No task measured a number under \""
                        + key
                        + "\", which is scored or ranked by. "
                        + Suggestions.offer(key, measured)));
    if (ledger.hasTooManyGroups()) {
      warnings.add(
          "\""
              + groupKey(entrant).orElseThrow()
              + "\" has over "
              + Ledger.MAX_GROUPS
              + " values, so no groups are shown.");
    }
    return warnings;
  }

  /** Phases are there to be told apart, unless the scoring has another key. */
  private static Optional<String> groupKey(PlannedPoint.Entrant entrant) {
    TaskDeclaration declared = entrant.task().declared();
    return declared
        .scoring()
        .flatMap(ScoringSpec::groupBy)
        .or(() -> Optional.of(Schedule.PHASE).filter(any -> !declared.phases().isEmpty()));
  }
}
