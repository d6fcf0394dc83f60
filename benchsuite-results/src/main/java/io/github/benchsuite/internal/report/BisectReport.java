package io.github.benchsuite.internal.report;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.results.Bisection;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.TaskText;
import io.github.benchsuite.internal.task.Value;
import java.util.List;
import java.util.Optional;

/** What a bisection found, for people. */
public record BisectReport(Bisection bisection) {

  /** Such as {@code 1a2b3c4d5e "Cache the keys" is slow, at +20.1% (+18.0 … +22.3)}. */
  public static String sentence(Bisection.Probe probe) {
    return name(probe)
        + " is "
        + probe.outcome()
        + (probe.reason() != null ? ". " + probe.reason() : ", at " + percentOf(probe));
  }

  public String outcome() {
    List<String> suspects = bisection.suspects();
    return bisection
        .culprit()
        .map(
            first ->
                "The first slow commit of "
                    + bisection.benchmarkId()
                    + " is "
                    + name(first)
                    + ", at "
                    + percentOf(first)
                    + ".")
        .orElseGet(
            () ->
                "The first slow commit of "
                    + bisection.benchmarkId()
                    + " is one of these "
                    + suspects.size()
                    + ", which could not be told apart: "
                    + range(suspects)
                    + ".");
  }

  /** That there is more to find, if the first slow commit has less than half of the slowdown. */
  public Optional<String> remainder() {
    Bisection.Probe bad = bisection.commits().get(0);
    return bisection
        .culprit()
        .filter(first -> sizeOf(first) < sizeOf(bad) / 2)
        .map(
            first ->
                "By the bad commit it is at "
                    + percentOf(bad)
                    + ", so later ones slowed it too. Find the next with good="
                    + Run.abbreviate(first.commit())
                    + ".");
  }

  /** The commits in the order in which they were tried. */
  public Table table() {
    return new Table(
        "Against " + Run.abbreviate(bisection.good()),
        List.of("commit", "change", "outcome"),
        bisection.commits().stream()
            .map(
                probe ->
                    List.of(
                        name(probe),
                        percentOf(probe),
                        probe.commit().equals(bisection.firstBad())
                            ? "FIRST SLOW"
                            : probe.outcome().toString()))
            .toList());
  }

  public void print(String shownFile, Console console) {
    ConsoleReport.print(table(), console);
    console.info("");
    console.info(outcome());
    remainder().ifPresent(console::info);
    console.info("The commits are in " + shownFile);
  }

  private static String range(List<String> commits) {
    List<String> names = commits.stream().map(Run::abbreviate).toList();
    return names.size() <= 8
        ? String.join(", ", names)
        : names.get(0) + " to " + names.get(names.size() - 1);
  }

  private static String name(Bisection.Probe probe) {
    return Run.abbreviate(probe.commit())
        + " \""
        + TaskText.text(new Value.Text(probe.subject()))
        + "\"";
  }

  private static String percentOf(Bisection.Probe probe) {
    return probe.change() == null ? "" : probe.change().percentText();
  }

  private static double sizeOf(Bisection.Probe probe) {
    return Math.abs(
        Optional.ofNullable(probe.change()).map(Comparison.Change::deltaPercent).orElse(0.0));
  }
}
