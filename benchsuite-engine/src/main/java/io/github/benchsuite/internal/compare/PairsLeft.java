package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.Trial;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Estimates how long the open rows of a comparison will take, from the pace of those so far.
 *
 * @param jobs the rows that were still open once the untouched ones were known
 * @param guessAlone the time of a row that gets no pairs
 */
record PairsLeft(List<RowJob> jobs, PairBudget budget, Duration guessAlone) {
  Duration expected() {
    Duration unstarted = perUnstartedRow();
    return sum(job -> job.pairs().trial().map(Trial::timeToSettle).orElse(unstarted));
  }

  /** The time if each row leaned to a regression for as long as the rule allows. */
  Duration most() {
    Duration unstarted = budget.longest(perPair());
    return sum(
        job ->
            job.pairs()
                .trial()
                .map(trial -> budget.longest(trial.timePerPair()).minus(trial.elapsed()))
                .orElse(unstarted));
  }

  /** The time of a row that is to be paired, and has no pair yet. */
  Duration perUnstartedRow() {
    List<Duration> finished =
        trials().filter(trial -> trial.undecided().isEmpty()).map(Trial::elapsed).toList();
    return mean(finished, perPair().multipliedBy(budget.surePairs()));
  }

  private Duration perPair() {
    return mean(trials().map(Trial::timePerPair).toList(), budget.guessPerPair());
  }

  private Stream<Trial> trials() {
    return jobs.stream().flatMap(job -> job.pairs().trial().stream());
  }

  private Duration sum(Function<RowJob, Duration> ofPairedRow) {
    return jobs.stream()
        .filter(RowJob::isOpen)
        .map(job -> job.needsPairs() ? ofPairedRow.apply(job) : guessAlone)
        .reduce(Duration.ZERO, Duration::plus);
  }

  /** The guess counts as one more of the times. */
  private static Duration mean(List<Duration> times, Duration guess) {
    return times.stream().reduce(guess, Duration::plus).dividedBy(times.size() + 1L);
  }
}
