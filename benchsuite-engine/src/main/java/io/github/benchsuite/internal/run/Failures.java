package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.compare.RegressionPolicy;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.report.GateReport;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What should fail the build.
 *
 * @param faulty whether something did not work, as opposed to code that was measured and found slow
 */
public record Failures(List<String> lines, boolean faulty) {
  public static final Failures NONE = faults(List.of());

  private static final int NAMED = 10;

  public static Failures faults(List<String> lines) {
    return new Failures(lines, !lines.isEmpty());
  }

  /** A line that both have is said once. */
  public Failures and(Failures more) {
    return new Failures(
        Stream.concat(lines.stream(), more.lines.stream()).distinct().toList(),
        faulty || more.faulty);
  }

  static Failures ofRows(Results results, String shownFile) {
    List<Row> failed = results.failures();
    List<String> lines = new ArrayList<>();
    if (!failed.isEmpty()) {
      lines.add(
          failed.size()
              + " of "
              + Quantities.count(results.resultCount(), "row")
              + " failed. All rows are in "
              + shownFile
              + ".");
      failed.stream().limit(NAMED).forEach(row -> lines.add(row.benchmarkId() + " " + row.error()));
    }
    return faults(lines);
  }

  static Failures ofComparison(
      Comparisons all, Results results, ComparisonSettings settings, String shownFile) {
    List<String> lines = RegressionPolicy.failures(all, results, settings, shownFile);
    return new Failures(
        lines, !lines.isEmpty() && !RegressionPolicy.failsOnVerdictsAlone(all, settings));
  }

  /** A gate without a base did not run, as when its suite could not register. */
  static Failures ofGates(GateReport report) {
    return new Failures(
        report.failures(), report.scaling().gates().stream().anyMatch(gate -> gate.base() == null));
  }
}
