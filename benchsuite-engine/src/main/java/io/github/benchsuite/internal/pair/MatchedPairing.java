package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JitDraw;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The matched pairs of one point. Each has a {@link JitDraw} of its own, and its two JVMs share
 * that and make the same calls. They warm up at the same time.
 */
final class MatchedPairing implements PairSource {

  /** Matching cannot be the cause of a timeout that is longer than this. */
  private static final Duration TOO_LONG_TO_REPEAT = Duration.ofMinutes(1);

  private final Side baseline;
  private final Side current;
  private final Pairer pairer;

  private final List<Pair> pairs = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private Duration elapsed = Duration.ZERO;
  private boolean onBaselinesCore;

  MatchedPairing(Side baseline, Side current, Pairer pairer) {
    this.baseline = baseline;
    this.current = current;
    this.pairer = pairer;
    this.onBaselinesCore = pairer.random().nextBoolean();
  }

  /** Measures in two new JVMs, and returns no pairs if those turn out unfit for matching. */
  @Override
  public List<Pair> more() throws SideFailure {
    Instant start = pairer.clock().instant();
    Optional<Pair> pair = measure(JitDraw.from(pairer.random()));
    elapsed = elapsed.plus(Duration.between(start, pairer.clock().instant()));
    pair.ifPresent(pairs::add);
    return pair.isPresent() ? List.copyOf(pairs) : List.of();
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
      Optional<Turns> warm = warmUp(before, after);
      if (warm.isEmpty() || !warm.get().latest().canBeMatched()) {
        return Optional.empty();
      }
      Turns turns = warm.get();

      // A side's collections take longer on the core where it warmed up, so that goes round.
      onBaselinesCore = !onBaselinesCore;
      if (turns.latest().isSingleThreaded()) {
        PreparedFork host = onBaselinesCore ? before : after;
        host.shareCoreWith(onBaselinesCore ? after : before);
      }
      Optional<Window> window = turns.measureMatched();
      before.finish();
      after.finish();
      return window.map(settled -> settled.toPair(before.warnings(), after.warnings()));
    }
  }

  /**
   * Starts and warms up both sides. It returns nothing after a failure, which may come from their
   * working at once. If it has another cause, free pairs will meet it too.
   */
  private Optional<Turns> warmUp(PreparedFork before, PreparedFork after) throws SideFailure {
    Instant start = pairer.clock().instant();
    try {
      AtOnce.run(before::launch, after::launch);
      // A fixture that writes a missing file must be done before the other side reads that.
      if (pairs.isEmpty()) {
        before.prepare();
        after.prepare();
      } else {
        AtOnce.run(before::prepare, after::prepare);
      }
      return Optional.of(Turns.afterMatchedWarmUp(before, after, pairer.budget(), pairer.random()));
    } catch (SideFailure e) {
      if (e.failure().kind() == ForkFailure.Kind.TIMEOUT
          && pairer.clock().instant().isAfter(start.plus(TOO_LONG_TO_REPEAT))) {
        throw e;
      }
      notes.add(
          "While both sides of a matched pair were at work, "
              + (e.isBaseline() ? "the old code " : "this tree ")
              + e.failure().cause()
              + " So free pairs decided.");
      return Optional.empty();
    }
  }
}
