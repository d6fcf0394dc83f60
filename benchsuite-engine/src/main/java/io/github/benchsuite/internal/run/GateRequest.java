package io.github.benchsuite.internal.run;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.SettingsReader;
import java.util.List;
import java.util.Set;

/**
 * Tells whether a command line asks for a gate, so that the build must not pass without running it.
 * A gate that only a file sets is no such request, since a local build may well skip it.
 */
public final class GateRequest {
  private static final Set<Setting> SETTINGS =
      Set.of(
          Setting.AGAINST,
          Setting.BASELINE,
          Setting.COMPARE_BASELINE,
          Setting.FAIL_ON_REGRESSION,
          Setting.FAIL_ON_INCONCLUSIVE,
          Setting.FAIL_ON_SKIP,
          Setting.MIN_SUCCESS_RATE,
          Setting.REQUIRED_RESULTS,
          Setting.DOCS_CHECK);

  private GateRequest() {}

  /** Whether an entry of the command line could be part of such a request. */
  public static boolean mayInclude(Entry entry) {
    return entry.isTyped() && SETTINGS.stream().anyMatch(entry::is);
  }

  /**
   * Whether the goal and the typed settings make a request. Typing {@code skip} withdraws it.
   *
   * @param goalTyped whether the goal is on the command line, and not bound to a phase
   */
  public static boolean isMade(
      Goal goal, boolean goalTyped, List<Entry> entries, ModuleLayout module) {
    boolean mayBeMade =
        (goalTyped && (goal.runsGates() || goal == Goal.COMPARE))
            || entries.stream().anyMatch(GateRequest::mayInclude);
    if (!mayBeMade || SettingsReader.isSkipTyped(entries, module)) {
      return false;
    }
    Settings settings = SettingsReader.readDespiteSkip(entries, module, SETTINGS);
    return (goalTyped && (goal.runsGates() || goal.enforcesVerdicts(settings.comparing())))
        || asksForVerdicts(goal, settings)
        || (settings.isTyped(Setting.FAIL_ON_SKIP) && settings.gating().failOnSkip())
        || (settings.isTyped(Setting.DOCS_CHECK) && settings.explaining().docsCheck())
        || (settings.isTyped(Setting.REQUIRED_RESULTS)
            && !settings.selection().required().isEmpty())
        || settings.isTyped(Setting.MIN_SUCCESS_RATE);
  }

  /** The error for a request that was skipped, such as by {@code maven.test.skip}. */
  public static String skippedBy(String cause, String typedSkip) {
    return "A gate was asked for, but "
        + cause
        + " skipped it, so nothing was judged. Switch that off for this build, or type "
        + typedSkip
        + " to go without the gate.";
  }

  /** Whether the regression gate is typed, or else is set and has its old side typed. */
  static boolean asksForVerdicts(Goal goal, Settings settings) {
    ComparisonSettings comparing = settings.comparing();
    return settings.isGateTyped()
        || (comparing.isGated()
            && goal != Goal.SAVE_BASELINE
            && (!comparing.typedBlank().isEmpty()
                || ComparisonSettings.OLD_SIDE.stream().anyMatch(settings::isTyped)));
  }
}
