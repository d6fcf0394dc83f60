package io.github.benchsuite.internal.page;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import io.github.benchsuite.internal.report.BisectReport;
import io.github.benchsuite.internal.report.ComparisonReport;
import io.github.benchsuite.internal.report.DiagnosisReport;
import io.github.benchsuite.internal.report.GateReport;
import io.github.benchsuite.internal.report.ParameterColumns;
import io.github.benchsuite.internal.report.ProfileReport;
import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.results.Bisection;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.ProfileResult;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.results.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The views of what was judged, and of why. */
final class FindingViews {
  /** Beyond this many percent, a bar stops at the edge and leaves the small changes legible. */
  private static final double WIDEST_REACH = 100;

  private FindingViews() {}

  static List<Block> failures(ModuleReports module) {
    return Stream.of(
            new Block.Bullets(
                Tone.BAD, sentences(module.reports().results().map(Results::failures))),
            new Block.Bullets(
                Tone.DOUBTFUL,
                sentences(
                    module
                        .reports()
                        .results()
                        .map(
                            all ->
                                all.skipped().stream().filter(not(Row::isSparedRate)).toList()))))
        .filter(bullets -> !bullets.items().isEmpty())
        .map(Block.class::cast)
        .toList();
  }

  static List<Block> changes(ModuleReports module) {
    return module.reports().comparison().map(all -> changes(all, module.rows())).orElse(List.of());
  }

  private static List<Block> changes(Comparisons all, List<Row> rows) {
    ComparisonReport report = new ComparisonReport(all);
    List<Comparison> entries = report.entries();
    double reach =
        Math.min(
            WIDEST_REACH,
            1.1
                * entries.stream()
                    .flatMap(
                        each ->
                            Stream.concat(
                                endsOf(each.change()).stream(),
                                Stream.ofNullable(each.thresholdPercent())))
                    .map(Math::abs)
                    .reduce(1.0, Math::max));
    List<Block> blocks =
        new ArrayList<>(List.of(new Block.Bullets(Tone.DOUBTFUL, report.warnings())));
    for (ParameterColumns.Part part : report.parts(rows)) {
      List<Comparison> own = part.origins().stream().map(entries::get).toList();
      blocks.add(
          Grid.untitled(part.table())
              .withBars("change", line -> barOf(own.get(line), reach))
              .withTones("verdict", line -> Tone.of(own.get(line))));
    }
    blocks.add(
        Block.Text.aside(
            report.method()
                + " A line spans the 95% interval, and the band behind it the threshold."));
    blocks.add(new Block.Bullets(Tone.PLAIN, report.reach()));
    blocks.add(new Block.Bullets(Tone.PLAIN, report.notes()));
    return blocks;
  }

  static List<Block> causes(Comparisons all) {
    return new ComparisonReport(all)
        .diagnoses().stream()
            .map(
                report ->
                    diagnosis(
                        report, List.of("This is from a profile of each side of the regression.")))
            .toList();
  }

  static List<Block> profile(ProfileResult profile) {
    ProfileReport report = new ProfileReport(profile);
    return List.of(diagnosis(report.diagnosis(), report.sentences()));
  }

  static List<Block> bisection(Bisection bisection) {
    BisectReport report = new BisectReport(bisection);
    return List.of(
        Block.Group.of(
            bisection.benchmarkId(),
            List.of(
                Block.Text.of(
                    report.outcome() + report.remainder().map(more -> " " + more).orElse("")),
                Grid.of(report.table()),
                new Block.Bullets(
                    Tone.DOUBTFUL,
                    bisection.commits().stream()
                        .filter(probe -> probe.outcome() == Bisection.Outcome.SKIPPED)
                        .map(BisectReport::sentence)
                        .toList()))));
  }

  static List<Block> gates(Scaling scaling) {
    GateReport report = new GateReport(scaling);
    return List.of(
        Grid.untitled(report.table()),
        Grid.of(hotSpots(scaling)),
        new Block.Bullets(Tone.BAD, report.failures()),
        new Block.Bullets(Tone.DOUBTFUL, report.warnings()),
        new Block.Bullets(Tone.PLAIN, report.notes()),
        Block.Text.aside(GateReport.terms()));
  }

  private static Table hotSpots(Scaling scaling) {
    List<List<String>> lines = new ArrayList<>();
    for (Scaling.Gate gate : scaling.gates()) {
      for (Scaling.Axis axis : gate.axes()) {
        if (axis.hotSpot() != null) {
          lines.add(List.of(gate.gateId(), axis.meter() + " by " + axis.axis(), axis.hotSpot()));
        }
      }
      Stream.ofNullable(gate.findings())
          .flatMap(List::stream)
          .forEach(found -> lines.add(List.of(gate.gateId(), found.input(), found.hotSpot())));
    }
    return new Table("Hot spots", List.of("gate", "found in", "line"), lines);
  }

  private static Block diagnosis(DiagnosisReport report, List<String> remarks) {
    List<Block> blocks = new ArrayList<>();
    report.silence().map(Block.Text::of).ifPresent(blocks::add);
    report.tables("").stream().map(Grid::of).forEach(blocks::add);
    blocks.add(Flame.of(report));
    remarks.stream().map(Block.Text::aside).forEach(blocks::add);
    return Block.Group.card(report.benchmarkId(), blocks);
  }

  private static Optional<Grid.Bar> barOf(Comparison entry, double reach) {
    List<Double> ends = endsOf(entry.change());
    return Optional.ofNullable(entry.change().deltaPercent())
        .map(
            percent ->
                Grid.Bar.of(
                    ends.get(0),
                    percent,
                    ends.get(1),
                    requireNonNullElse(entry.thresholdPercent(), 0.0),
                    reach,
                    Tone.of(entry)));
  }

  private static List<Double> endsOf(Comparison.Change change) {
    double percent = requireNonNullElse(change.deltaPercent(), 0.0);
    return requireNonNullElse(change.intervalPercent(), List.of(percent, percent));
  }

  private static List<String> sentences(Optional<List<Row>> rows) {
    return rows.orElse(List.of()).stream()
        .map(row -> row.benchmarkId() + " " + row.error())
        .toList();
  }
}
