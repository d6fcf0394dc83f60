package io.github.benchsuite.internal.report;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Diagnosis;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** What a profile showed of one row, for people. */
public record DiagnosisReport(String benchmarkId, Diagnosis diagnosis) {

  /** Whether it sets this tree against old code. */
  public boolean isContrast() {
    return diagnosis.flame().stream().anyMatch(frame -> frame.baselineNs() != null);
  }

  /** Returns a table for time and one for allocation, where each has something to show. */
  public List<Table> tables(String afterTitle) {
    return Stream.of(
            table(
                (isContrast() ? "Time that grew" : "Time") + afterTitle,
                diagnosis.time(),
                Quantities::time),
            table(
                (isContrast() ? "Allocation that grew" : "Allocation") + afterTitle,
                diagnosis.allocation(),
                Quantities::bytes))
        .filter(table -> !table.lines().isEmpty())
        .toList();
  }

  /** What to say in the place of an empty table. */
  public Optional<String> silence() {
    return Optional.of(
            "No method stands out in the profile of "
                + benchmarkId
                + ". A higher effort takes more samples.")
        .filter(any -> diagnosis.time().isEmpty());
  }

  public void print(Console console) {
    tables(" in " + benchmarkId).forEach(table -> ConsoleReport.print(table, console));
    silence().ifPresent(console::info);
  }

  void addTo(Markdown page) {
    tables(" in " + benchmarkId).forEach(page::table);
    silence().ifPresent(page::paragraph);
  }

  private static Table table(
      String title, List<Diagnosis.Culprit> culprits, DoubleFunction<String> format) {
    return new Table(
            title,
            List.of("method", "before", "per call", "growth"),
            culprits.stream()
                .map(
                    culprit ->
                        List.of(
                            culprit.place(),
                            culprit.baseline() == null ? "" : amount(culprit.baseline(), format),
                            amount(culprit.current(), format),
                            culprit.baseline() == null ? "" : "+" + format.apply(culprit.growth())))
                .toList())
        .withoutEmptyColumns();
  }

  private static String amount(double value, DoubleFunction<String> format) {
    return value == 0 ? "none" : format.apply(value);
  }
}
