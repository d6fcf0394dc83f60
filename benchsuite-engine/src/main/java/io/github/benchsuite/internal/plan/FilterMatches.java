package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.settings.Settings;
import java.util.List;

/**
 * What one module adds to the {@link SelectionCheck} of the whole build.
 *
 * @param selection the names that its settings mention
 * @param rows every row that it could have had
 * @param brokenSuites how many suites could not say what they hold
 * @param whyEmpty if it has no suites, what to do about that
 * @param scope what the goal does with the rows that are selected
 * @param obstacle why its rows are not measured though they were selected, or empty
 */
public record FilterMatches(
    Settings.Selection selection,
    List<Listing> rows,
    TaskNames taskNames,
    int brokenSuites,
    String whyEmpty,
    GoalScope scope,
    String obstacle) {

  /** A benchmark's row, a scaling gate or both of one name, and what the filters made of it. */
  public record Listing(RowName name, boolean benchmark, boolean gate, Choice choice) {}

  /** Whether a row runs, and if not, which setting left it out. */
  public enum Choice {
    SELECTED,
    NOT_IN_ONLY,
    EXCLUDED,
    NOT_A_PROVIDER
  }

  /** What its task benchmarks declare for the settings to name. */
  public record TaskNames(List<String> participants, List<String> shapes, List<String> flags) {}

  /** Returns the matches of a module without suites. */
  public static FilterMatches ofNothing(Settings.Selection selection, String whyEmpty) {
    return new FilterMatches(
        selection, List.of(), TaskChecks.namesIn(List.of()), 0, whyEmpty, GoalScope.EVERYTHING, "");
  }

  /**
   * Returns these matches for a module that is passed over. That is an error only if all modules
   * are.
   */
  public FilterMatches withObstacle(String why) {
    return new FilterMatches(selection, rows, taskNames, brokenSuites, whyEmpty, scope, why);
  }

  /** Returns these matches for a goal that may run only some of the rows. */
  public FilterMatches within(GoalScope other) {
    return new FilterMatches(selection, rows, taskNames, brokenSuites, whyEmpty, other, obstacle);
  }

  boolean hasSelectedRows() {
    return rows.stream().anyMatch(row -> row.choice() == Choice.SELECTED);
  }
}
