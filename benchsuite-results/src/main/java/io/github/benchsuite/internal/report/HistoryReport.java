package io.github.benchsuite.internal.report;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.stats.ChangePoints;
import io.github.benchsuite.internal.stats.Statistics;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A module's history for people. */
public record HistoryReport(String module, List<AnalyzedTimeline> timelines) {

  /** A sentence on a step or a drift, and the run in which that ended. */
  public record Finding(String sentence, Run run) {}

  /** Returns a line for each timeline, in one table or, for many parameters, in several. */
  public List<Table> tables() {
    Table whole = table();
    return ParameterColumns.split(whole, line -> Optional.of(timelines.get(line).timeline().row()))
        .stream()
        .map(ParameterColumns.Part::table)
        .map(
            part ->
                part.byParameters() ? part.withTitle(whole.title() + ", " + part.title()) : part)
        .toList();
  }

  private Table table() {
    String branch =
        timelines.stream()
            .flatMap(each -> each.beside().stream())
            .map(AnalyzedTimeline.Beside::branch)
            .findFirst()
            .orElse("");
    return new Table(
            ("History " + (module.isEmpty() ? "" : "of " + module)).strip(),
            List.of(
                "benchmark",
                "runs",
                "first",
                "median",
                "latest",
                "changes",
                "latest on " + branch,
                "against the main branch"),
            timelines.stream().map(HistoryReport::line).toList())
        .withoutEmptyColumns();
  }

  /** Each step and each drift in one direction. */
  public List<Finding> findings(boolean forTheWorse) {
    return timelines.stream()
        .flatMap(
            analyzed ->
                analyzed.shifts().stream()
                    .filter(shift -> analyzed.worsens(shift) == forTheWorse)
                    .map(
                        shift ->
                            new Finding(
                                analyzed.name() + " " + describe(analyzed, shift),
                                analyzed.runAt(shift.to()))))
        .toList();
  }

  /** Such as "2 steps and 1 drift in 40 timelines". */
  public String outcome() {
    List<ChangePoints.Shift> shifts =
        timelines.stream().flatMap(analyzed -> analyzed.shifts().stream()).toList();
    long steps = shifts.stream().filter(ChangePoints.Shift::isStep).count();
    long tooShort =
        timelines.stream()
            .filter(analyzed -> analyzed.timeline().samples().size() < 2 * ChangePoints.LASTING)
            .count();
    return Quantities.count(steps, "step")
        + " and "
        + Quantities.count(shifts.size() - steps, "drift")
        + " in "
        + Quantities.count(timelines.size(), "timeline")
        + "."
        + (tooShort == 0
            ? ""
            : " Finding a change takes "
                + 2 * ChangePoints.LASTING
                + " runs that are alike, which "
                + (tooShort == 1 ? "1 lacks." : tooShort + " lack."));
  }

  public void print(Console console) {
    tables().forEach(table -> ConsoleReport.print(table, console));
    console.info("");
    sentences(true).forEach(console::info);
    sentences(false).forEach(console::info);
    console.info(outcome());
  }

  public void addTo(Markdown page) {
    tables().forEach(page::table);
    page.paragraph(outcome());
    page.list("For the worse", sentences(true));
    page.list("For the better", sentences(false));
  }

  private List<String> sentences(boolean forTheWorse) {
    return findings(forTheWorse).stream().map(Finding::sentence).toList();
  }

  /** It continues the timeline's name. */
  private static String describe(AnalyzedTimeline analyzed, ChangePoints.Shift shift) {
    Timeline timeline = analyzed.timeline();
    return (shift.isStep() ? "stepped" : "drifted")
        + " from "
        + timeline.format(shift.before())
        + " to "
        + timeline.format(shift.after())
        + " ("
        + brief(analyzed, shift)
        + ") "
        + (shift.isStep()
            ? "on "
            : "over " + Quantities.count(shift.to() - shift.from() + 1L, "run") + " up to ")
        + LocalDate.ofInstant(timeline.samples().get(shift.to()).at(), ZoneOffset.UTC)
        + origin(analyzed, shift);
  }

  private static String origin(AnalyzedTimeline analyzed, ChangePoints.Shift shift) {
    Run before = analyzed.runAt(shift.from());
    Run after = analyzed.runAt(shift.to());
    String jdk =
        Objects.equals(before.environment().jdkVersion(), after.environment().jdkVersion())
            ? ""
            : " The JDK changed too, from "
                + before.environment().jdkVersion()
                + " to "
                + after.environment().jdkVersion()
                + ".";
    if (before.commit() == null || after.commit() == null) {
      return ", between the runs " + before.id() + " and " + after.id() + "." + jdk;
    }
    boolean dirty = Boolean.TRUE.equals(before.dirty()) || Boolean.TRUE.equals(after.dirty());
    String good = Run.abbreviate(before.commit());
    String bad = Run.abbreviate(after.commit());
    if (good.equals(bad)) {
      return ", within commit "
          + good
          + (dirty ? " and its uncommitted changes." : ", so the code is not the cause.")
          + jdk;
    }
    return ", in " + good + ".." + bad + (dirty ? " or in uncommitted changes." : ".") + jdk;
  }

  private static List<String> line(AnalyzedTimeline analyzed) {
    Timeline timeline = analyzed.timeline();
    List<Double> values = timeline.samples().stream().map(Timeline.Sample::value).toList();
    return List.of(
        analyzed.name(),
        Quantities.number(values.size()),
        timeline.format(values.get(0)),
        timeline.format(Statistics.median(values)),
        timeline.format(values.get(values.size() - 1)),
        analyzed.shifts().size() > 2
            ? analyzed.shifts().size() + " changes"
            : analyzed.shifts().stream()
                .map(shift -> (shift.isStep() ? "step " : "drift ") + brief(analyzed, shift))
                .collect(joining("; ")),
        analyzed.beside().map(other -> timeline.format(other.latest())).orElse(""),
        analyzed
            .beside()
            .map(other -> Comparison.Change.between(analyzed.level(), other.latest()).percentText())
            .orElse(""));
  }

  private static String brief(AnalyzedTimeline analyzed, ChangePoints.Shift shift) {
    String percent = Comparison.Change.between(shift.before(), shift.after()).percentText();
    return (percent.isEmpty() ? "" : percent + ", ")
        + (analyzed.worsens(shift) ? "worse" : "better");
  }
}
