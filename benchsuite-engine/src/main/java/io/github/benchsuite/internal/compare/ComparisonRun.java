package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.measure.Measurer;
import io.github.benchsuite.internal.measure.Progress;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.pair.PairBudget;
import io.github.benchsuite.internal.pair.PairSchedule;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.pair.Trial;
import io.github.benchsuite.internal.reach.Reach;
import io.github.benchsuite.internal.reach.RowSelector;
import io.github.benchsuite.internal.system.Deadline;
import io.github.benchsuite.internal.system.Interrupted;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Measures the rows of one comparison: it finds those that the change reaches, and then gives them
 * pairs for as long as there is time.
 */
final class ComparisonRun {
  /** A guess at how long it takes to learn whether the change reaches a row. */
  private static final Duration GUESS_PER_WATCH = Duration.ofSeconds(1);

  /** Watching leaves time for two rows that lean to a regression to be followed up. */
  private static final int PAIRS_TO_FOLLOW_UP = 2 * PairedRule.PAIRS_FOR_A_FINDING;

  /** Rows that were seen to use a change, then the others that get pairs, and then the rest. */
  private static final Comparator<RowJob> LIKELIEST_TO_REGRESS =
      Comparator.comparing((RowJob job) -> job.changesUsed().isEmpty())
          .thenComparing(job -> !job.needsPairs());

  private final List<RowJob> jobs;
  private final Measurer measurer;
  private final PairBudget budget;
  private final Deadline deadline;
  private final Clock clock;
  private final List<String> notes = new ArrayList<>();
  private Optional<List<String>> unreached = Optional.empty();

  ComparisonRun(List<RowJob> jobs, Measurer measurer, PairBudget budget, Deadline deadline) {
    this.jobs = jobs;
    this.measurer = measurer;
    this.budget = budget;
    this.deadline = deadline;
    this.clock = deadline.clock();
  }

  /** Pairs only the rows that the change reaches, and notes which changes no row reaches. */
  void measureReached(RowSelector selector, Path testClasses) {
    select(selector);
    measureAll();
    for (RowJob job : jobs) {
      if (job.reach() instanceof Reach.Unwatched
          && job.pairs().trial().map(Trial::timePerPair).filter(deadline::allows).isPresent()) {
        job.outcome()
            .paired()
            .flatMap(paired -> selector.usedByOneRun(paired.old(), paired.today()))
            .ifPresent(used -> job.learn(new Reach.Reached(used, Optional.empty())));
      }
    }
    Set<String> methods = new TreeSet<>(selector.changedMethods(testClasses));
    jobs.stream()
        .filter(job -> job.outcome().paired().isPresent())
        .forEach(job -> job.changesUsed().forEach(methods::remove));
    unreached = Optional.of(List.copyOf(methods));
  }

  /** Measures every row that is still open. */
  void measureAll() {
    List<RowJob> open = new ArrayList<>(jobs.stream().filter(RowJob::isOpen).toList());
    if (deadline.isSet()) {
      open.sort(LIKELIEST_TO_REGRESS);
    }
    PairsLeft left = new PairsLeft(open, budget, measurer.guessPerPoint());
    PairSchedule.run(open.stream().map(job -> new ShownJob(job, left)).toList(), deadline);
    List<RowJob> undecided = open.stream().filter(RowJob::isOpen).toList();
    if (!undecided.isEmpty()) {
      notes.add(
          "The time budget left "
              + Quantities.count(undecided.size(), "row")
              + " undecided. About "
              + Quantities.roughly(left.expected())
              + " more in this module would decide "
              + (undecided.size() == 1 ? "it." : "them."));
    }
    Duration perRow = left.perUnstartedRow();
    undecided.forEach(job -> job.cutShort(job.needsPairs() ? perRow : measurer.guessPerPoint()));
    measurer.status().clear();
  }

  /** What a reader should know of the whole run. */
  List<String> notes() {
    return notes;
  }

  /** The changed methods that no paired row was seen to use, unless no row was watched. */
  Optional<List<String>> unreached() {
    return unreached;
  }

  private void select(RowSelector selector) {
    List<RowJob> candidates = jobs.stream().filter(RowJob::needsPairs).toList();
    measurer.console().info("Finding the rows that the change reaches");
    Instant start = clock.instant();
    try {
      for (int done = 0; done < candidates.size(); done++) {
        RowJob job = candidates.get(done);
        Side old = job.pairs().old().orElseThrow();
        if (hasTimeToScreen(candidates.subList(0, done))
            || selector.areAlike(old, job.pairs().today())) {
          String subject = "Watching " + job.point().rowName().id();
          measurer
              .status()
              .update(
                  Progress.through(
                      done, candidates.size(), subject, start, GUESS_PER_WATCH, clock));
          measurer.announce(job.point(), done(jobs));
          job.learn(selector.select(old, job.pairs().today(), hasTimeToWatchLonger()));
        }
      }
    } catch (Interrupted failsTheRowsThatAreOpen) {
      return;
    } finally {
      selector.endSelection();
    }
    long untouched = candidates.stream().filter(job -> !job.needsPairs()).count();
    measurer
        .console()
        .info(
            "The change leaves "
                + untouched
                + " of "
                + Quantities.count(candidates.size(), "row")
                + " untouched");
  }

  /** Whether those of some rows that are known to need pairs can still get one each. */
  private boolean hasTimeToScreen(List<RowJob> selected) {
    return deadline.allows(
        budget.guessPerPair().multipliedBy(selected.stream().filter(RowJob::needsPairs).count()));
  }

  /** A longer run takes more time than a pair, so it must leave each open row its screening. */
  private boolean hasTimeToWatchLonger() {
    long pairs = jobs.size() - done(jobs) + (long) PAIRS_TO_FOLLOW_UP;
    return deadline.allows(budget.guessPerPair().multipliedBy(pairs).plus(budget.watchTime()));
  }

  private static int done(List<RowJob> all) {
    return (int) all.stream().filter(each -> !each.isOpen()).count();
  }

  /** A job that keeps the status line current. */
  private final class ShownJob implements PairSchedule.Job {
    private final RowJob job;
    private final PairsLeft left;

    ShownJob(RowJob job, PairsLeft left) {
      this.job = job;
      this.left = left;
    }

    @Override
    public boolean isOpen() {
      return job.isOpen();
    }

    @Override
    public Optional<Trial> trial() {
      return job.pairs().trial();
    }

    @Override
    public void step() {
      if (trial().isEmpty()) {
        measurer.status().show(progress());
        measurer.announce(job.point(), done(jobs));
      } else {
        measurer.status().update(progress());
      }
      job.step();
    }

    private Progress progress() {
      Duration expected = left.expected();
      Duration allowed = deadline.cap(Collections.max(List.of(expected, left.most())));
      Instant now = clock.instant();
      String id = job.point().rowName().id();
      boolean screening = deadline.isSet() && trial().isEmpty();
      return new Progress(
          1 + (screening ? left.jobs().indexOf(job) : done(left.jobs())),
          left.jobs().size(),
          screening
              ? "Screening " + id
              : id + trial().map(Trial::describe).map(" at "::concat).orElse(""),
          now.plus(Collections.min(List.of(expected, allowed))),
          Optional.of(now.plus(allowed))
              .filter(any -> deadline.isSet() || left.jobs().stream().anyMatch(RowJob::needsPairs)),
          clock);
    }
  }
}
