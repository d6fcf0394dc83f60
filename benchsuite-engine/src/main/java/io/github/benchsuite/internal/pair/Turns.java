package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Has two JVMs take turns of the same size. No phase is set aside for measuring: the turns go on
 * until the latest of them fill a window in which both JITs were at rest.
 */
final class Turns {

  private static final long BLOCK_NANOS = 100_000_000;

  /** Ends a block early while the turns are still far too short. */
  private static final int MAX_ROUNDS_PER_BLOCK = 50;

  private final PairedFork baseline;
  private final PairedFork current;
  private final PairBudget budget;
  private final RandomGenerator random;
  private Reply.Vitals baselineVitals;
  private Reply.Vitals currentVitals;
  private RoundBlock last;
  private long busyNanos;

  /** Makes the first calls. They load classes and may take any time, so are not charged. */
  Turns(PairedFork baseline, PairedFork current, PairBudget budget, RandomGenerator random)
      throws SideFailure {
    this.baseline = baseline;
    this.current = current;
    this.budget = budget;
    this.random = random;
    ForkCommand.TakeShortTurn first = TurnSize.FIRST;
    this.last =
        new RoundBlock(
            first, List.of(baseline.takeTurn(first)), List.of(current.takeTurn(first)), 0, 0);
    this.baselineVitals = baseline.vitals();
    this.currentVitals = current.vitals();
  }

  /** Takes the turns that never count, and returns the last of them. */
  RoundBlock warmUp() throws SideFailure {
    while (busyNanos < budget.minWarmUp().toNanos() && hasTimeFor(2)) {
      block();
    }
    return last;
  }

  /** Takes turns until a window has settled, the budget is spent, or a timeout is near. */
  Window measure() throws SideFailure {
    List<RoundBlock> blocks = new ArrayList<>();
    Optional<Window> window = Optional.empty();
    while (hasTimeFor(1) && window.filter(this::willDo).isEmpty()) {
      blocks.add(block());
      window = Window.latest(blocks, budget);
    }
    return window.orElse(new Window(blocks.isEmpty() ? List.of(last) : blocks));
  }

  /** How many threads the two JVMs had started by the end of the latest turns. */
  long threadsStarted() {
    return baselineVitals.threadsStarted() + currentVitals.threadsStarted();
  }

  private boolean willDo(Window window) {
    return window.isSettled() || busyNanos - window.busyNanos() >= budget.maxWarmUp().toNanos();
  }

  /** Whether so many more blocks can be risked, and the fixtures still closed. */
  private boolean hasTimeFor(int blocks) {
    double needed =
        1.5 * blocks * Math.max(BLOCK_NANOS, last.slowerNanosPerTurn() / last.size().loops())
            + BLOCK_NANOS;
    return Math.min(baseline.nanosLeft(), current.nanosLeft()) > needed;
  }

  private RoundBlock block() throws SideFailure {
    ForkCommand.TakeShortTurn size = TurnSize.after(last.size(), last.slowerNanosPerTurn());
    List<Reply.ShortTurn> before = new ArrayList<>();
    List<Reply.ShortTurn> after = new ArrayList<>();
    for (long nanos = 0; nanos < BLOCK_NANOS && before.size() < MAX_ROUNDS_PER_BLOCK; ) {
      // In a fixed order, anything periodic on the machine could keep hitting the same side.
      if (random.nextBoolean()) {
        before.add(baseline.takeTurn(size));
        after.add(current.takeTurn(size));
      } else {
        after.add(current.takeTurn(size));
        before.add(baseline.takeTurn(size));
      }
      nanos += before.get(before.size() - 1).busyNanos() + after.get(after.size() - 1).busyNanos();
    }
    long threadsBefore = threadsStarted();
    Reply.Vitals oldBaseline = baselineVitals;
    Reply.Vitals oldCurrent = currentVitals;
    baselineVitals = baseline.vitals();
    currentVitals = current.vitals();
    last =
        new RoundBlock(
            size,
            before,
            after,
            Math.max(
                baselineVitals.compileMillis() - oldBaseline.compileMillis(),
                currentVitals.compileMillis() - oldCurrent.compileMillis()),
            threadsStarted() - threadsBefore);
    busyNanos += last.busyNanos();
    return last;
  }
}
