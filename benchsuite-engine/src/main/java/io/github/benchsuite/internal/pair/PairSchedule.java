package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.system.Deadline;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Chooses the row that gets the next pair.
 *
 * <p>The choice never enters a verdict. Each row's pairs are judged by the same rule as without a
 * deadline, and a deadline only cuts their series short. So it cannot make a false regression more
 * likely. It can leave a row leaning to one by chance, which the choice of rows keeps rare.
 */
public final class PairSchedule {
  /** A row that needs measuring. */
  public interface Job {
    boolean isOpen();

    /** Measures one more pair, or the whole row if it has no old side. */
    void step();

    /** Its pairs so far, if it has any. */
    Optional<Trial> trial();
  }

  /** Rows that lean to a regression come first, and then any others above their threshold. */
  private static final Comparator<Trial> MOST_URGENT =
      Comparator.comparing((Trial trial) -> !trial.leansToRegression())
          .thenComparing(trial -> -Math.max(0, trial.excessPercent()))
          .thenComparing(Trial::pairCount)
          .thenComparing(trial -> -trial.excessPercent());

  private PairSchedule() {}

  /**
   * Without a deadline, each row is finished in its turn. With one, each gets a screening pair
   * before any gets more, and rows may be left open.
   */
  public static void run(List<? extends Job> jobs, Deadline deadline) {
    for (Job job : jobs) {
      while (job.isOpen() && deadline.allows(Duration.ZERO)) {
        job.step();
        if (deadline.isSet()) {
          break;
        }
      }
    }
    for (Optional<? extends Job> next = next(jobs, deadline);
        next.isPresent();
        next = next(jobs, deadline)) {
      next.get().step();
    }
  }

  private static <J extends Job> Optional<J> next(List<J> jobs, Deadline deadline) {
    return jobs.stream()
        .filter(Job::isOpen)
        .flatMap(job -> job.trial().stream().map(trial -> Map.entry(job, trial)))
        .filter(each -> deadline.allows(timeToRisk(each.getValue())))
        .min(Map.Entry.comparingByValue(MOST_URGENT))
        .map(Map.Entry::getKey);
  }

  /**
   * Any pair may make a row lean by chance, and one that is left leaning fails the build. So a row
   * that is below its threshold gets a pair only while there is time to follow that up.
   */
  private static Duration timeToRisk(Trial trial) {
    return trial
        .timePerPair()
        .multipliedBy(trial.excessPercent() > 0 ? 1 : PairedRule.PAIRS_FOR_A_FINDING);
  }
}
