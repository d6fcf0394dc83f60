package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.fork.JitDraw;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The matched pairs of one point. Each has a {@link JitDraw} of its own, and its two JVMs share
 * that and make the same calls. They start, warm up and end at the same time.
 */
final class MatchedPairing implements PairSource {

  private final Side baseline;
  private final Side current;
  private final PairBudget budget;
  private final RandomGenerator random;
  private final Clock clock;

  private final List<Pair> pairs = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private Duration elapsed = Duration.ZERO;
  private boolean onBaselinesCore;

  MatchedPairing(
      Side baseline, Side current, PairBudget budget, RandomGenerator random, Clock clock) {
    this.baseline = baseline;
    this.current = current;
    this.budget = budget;
    this.random = random;
    this.clock = clock;
    this.onBaselinesCore = random.nextBoolean();
  }

  /**
   * Measures in two new JVMs, and returns no pairs if the point turns out unfit for matching. That
   * includes any failure: free pairs will meet it too, unless matching was its cause.
   */
  @Override
  public List<Pair> more() {
    Instant start = clock.instant();
    try {
      measure(JitDraw.from(random)).ifPresentOrElse(pairs::add, pairs::clear);
    } catch (SideFailure e) {
      pairs.clear();
      notes.add(
          "In a matched pair, whose sides work at the same time, one "
              + e.failure().cause()
              + " So free pairs decided.");
    }
    elapsed = elapsed.plus(Duration.between(start, clock.instant()));
    return List.copyOf(pairs);
  }

  @Override
  public Duration elapsed() {
    return elapsed;
  }

  @Override
  public List<String> notes() {
    return List.copyOf(notes);
  }

  private Optional<Pair> measure(JitDraw draw) throws SideFailure {
    int number = pairs.size() + 1;
    try (PreparedFork before = new PreparedFork(baseline.matched(draw), true, number);
        PreparedFork after = new PreparedFork(current.matched(draw), false, number)) {
      AtOnce.run(before::start, after::start);
      Turns turns = Turns.afterMatchedWarmUp(before, after, budget, random);
      if (!turns.latest().canBeMatched()) {
        return Optional.empty();
      }

      // A side's collections take longer on the core where it warmed up, so that goes round.
      onBaselinesCore = !onBaselinesCore;
      if (turns.latest().isSingleThreaded()) {
        (onBaselinesCore ? before : after).shareCoreWith(onBaselinesCore ? after : before);
      }
      Optional<Window> settled =
          turns.measure(window -> window.withoutCompiling().isPresent()).withoutCompiling();
      AtOnce.run(before::finish, after::finish);
      return settled
          .filter(Window::canBeMatched)
          .map(window -> window.toPair(before.warnings(), after.warnings()));
    }
  }
}
