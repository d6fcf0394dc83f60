package io.github.benchsuite.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Scaling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Scaling gates for people: on the console, and as Markdown. */
public record GateReport(Scaling scaling) {
  private static final int NAMED = 5;

  public void print(String shownFile, Console console) {
    console.info("");
    if (!scaling.gates().isEmpty()) {
      ConsoleReport.render(table()).forEach(console::info);
    }
    console.info("");
    console.info(ratios());
    notes().forEach(console::info);
    sentences(GateReport::warningsOf).forEach(console::warn);
    sentences(Scaling.Gate::skips).forEach(console::alert);
    console.info(outcome() + ", in " + shownFile);
  }

  String markdown() {
    Markdown report = new Markdown("Scaling gates of " + scaling.module());
    report.paragraph(outcome() + ", at " + scaling.generatedAt() + ".");
    report.list("Failures", failures());
    report.list("Not measured", sentences(Scaling.Gate::skips));
    report.table(table());
    report.list("Warnings", sentences(GateReport::warningsOf));
    report.list("Notes", notes());
    report.paragraph(terms());
    return report.toString();
  }

  /** A sentence for each fault, after its gate's id. */
  public List<String> failures() {
    return sentences(Scaling.Gate::failures);
  }

  /** A sentence for each fault that was accepted, and each search that found no other. */
  public List<String> notes() {
    return sentences(gate -> requireNonNullElse(gate.notes(), List.of()));
  }

  /** A sentence for each part of what could not be measured or counted, and each other warning. */
  public List<String> warnings() {
    return Stream.concat(
            sentences(Scaling.Gate::skips).stream(), sentences(GateReport::warningsOf).stream())
        .toList();
  }

  public String outcome() {
    return Quantities.count(scaling.gates().size(), "gate")
        + (scaling.gates().isEmpty() ? " in this shard" : ": ")
        + Stream.of(Status.values())
            .filter(status -> !scaling.with(status).isEmpty())
            .map(status -> scaling.with(status).size() + " " + word(status))
            .collect(joining(", "));
  }

  /** Says how to read the table, and on what terms a gate is judged. */
  public static String terms() {
    return ratios() + " " + PerfContract.describe();
  }

  private static String ratios() {
    double step = PerfContract.SCALE_STEP.value();
    return "A ratio is the cost of the larger input over that of the smaller: about "
        + Quantities.plain(step)
        + " for linear code, and "
        + Quantities.plain(step * step)
        + " for quadratic code.";
  }

  public Table table() {
    List<String> headers = new ArrayList<>(List.of("gate"));
    for (Meter.Kind meter : Meter.Kind.values()) {
      Stream.of(GateAxis.values()).forEach(axis -> headers.add(meter + " by " + axis));
    }
    headers.addAll(List.of("self-check", "shapes", "findings", "status"));
    return new Table("Ratios", headers, scaling.gates().stream().map(GateReport::line).toList())
        .withoutEmptyColumns();
  }

  private static List<String> line(Scaling.Gate gate) {
    List<String> cells = new ArrayList<>(List.of(gate.gateId()));
    for (Meter.Kind meter : Meter.Kind.values()) {
      for (GateAxis axis : GateAxis.values()) {
        cells.add(
            gate.axes().stream()
                .filter(each -> each.meter() == meter && each.axis() == axis)
                .map(GateReport::cell)
                .findFirst()
                .orElse(""));
      }
    }
    cells.add(gate.selfCheck() == null ? "" : word(gate.selfCheck().status()));
    cells.add(gate.shapesTried() == null ? "" : Quantities.number(gate.shapesTried()));
    cells.add(gate.findings() == null ? "" : Quantities.number(gate.findings().size()));
    cells.add(word(gate.status()));
    return cells;
  }

  private static String cell(Scaling.Axis axis) {
    if (axis.status() == Status.SKIPPED) {
      return requireNonNull(axis.reason());
    }
    return String.format(
        Locale.ROOT,
        "%s%.2f%s",
        axis.stopped() == null ? "" : "over ",
        requireNonNull(axis.ratio()),
        axis.status() == Status.FAILED ? " !" : axis.reason() == null ? "" : " " + axis.reason());
  }

  private static String word(Status status) {
    return status == Status.PASSED ? "passed" : status.name();
  }

  private static List<String> warningsOf(Scaling.Gate gate) {
    return Stream.concat(
            uncounted(gate).stream(), Stream.ofNullable(gate.warnings()).flatMap(List::stream))
        .toList();
  }

  private static List<String> uncounted(Scaling.Gate gate) {
    return gate.uncounted().isEmpty()
        ? List.of()
        : List.of(
            "could not count the work of "
                + gate.uncounted().stream().limit(NAMED).collect(joining(", "))
                + (gate.uncounted().size() > NAMED ? " and more." : "."));
  }

  private List<String> sentences(Function<Scaling.Gate, List<String>> about) {
    return scaling.gates().stream()
        .flatMap(gate -> about.apply(gate).stream().map(text -> gate.gateId() + " " + text))
        .toList();
  }
}
