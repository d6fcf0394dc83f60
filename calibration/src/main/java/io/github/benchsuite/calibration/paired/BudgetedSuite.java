package io.github.benchsuite.calibration.paired;

import io.github.benchsuite.internal.pair.OpenTrial;
import io.github.benchsuite.internal.pair.PairSchedule;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.system.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;

/** Runs the schedule of a time budget on made-up rows, with a clock that only their pairs move. */
final class BudgetedSuite {
  private static final int THRESHOLD = 5;

  private BudgetedSuite() {}

  /** Whether a gated build would fail, for a row that regressed, leans or was never screened. */
  static boolean fails(List<OpenTrial> trials, Duration budget) {
    InstantSource time =
        () ->
            Instant.EPOCH.plus(
                trials.stream().map(OpenTrial::elapsed).reduce(Duration.ZERO, Duration::plus));
    PairSchedule.run(
        trials.stream().map(MadeUpRow::new).toList(),
        new Deadline(Optional.of(Instant.EPOCH.plus(budget)), time.withZone(ZoneOffset.UTC)));
    return trials.stream().anyMatch(row -> row.soFar().map(BudgetedSuite::fails).orElse(true));
  }

  private static boolean fails(Trial trial) {
    PairedRule rule = new PairedRule(THRESHOLD, Row.Direction.LOWER, Campaign.BUDGET.maxPairs());
    return trial.leansToRegression()
        || trial.decisions().values().stream()
            .anyMatch(decision -> Ending.of(decision, rule) != Ending.PASS);
  }

  private record MadeUpRow(OpenTrial open) implements PairSchedule.Job {

    @Override
    public boolean isOpen() {
      return open.isOpen();
    }

    @Override
    public void step() {
      try {
        open.addPair();
      } catch (SideFailure e) {
        throw new IllegalStateException("Made-up pairs do not fail", e);
      }
    }

    @Override
    public Optional<Trial> trial() {
      return open.soFar();
    }
  }
}
