package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Has two JVMs take turns of the same size. No phase is set aside for measuring: the turns go on
 * until the latest of them fill a window in which both JITs were at rest.
 */
final class Turns {

  private static final long BLOCK_NANOS = 100_000_000;

  /** Ends a block early while the turns are still far too short. */
  private static final int MAX_ROUNDS_PER_BLOCK = 50;

  /** The same, for a block that the clock cannot end. */
  private static final int MAX_ROUNDS_AT_ONCE = 25;

  private final PairedFork baseline;
  private final PairedFork current;
  private final PairBudget budget;
  private final RandomGenerator random;
  private Reply.Vitals baselineVitals;
  private Reply.Vitals currentVitals;
  private RoundBlock last;
  private long workedNanos;

  /** Makes the first calls. They load classes and may take any time, so are not charged. */
  private Turns(PairedFork baseline, PairedFork current, PairBudget budget, RandomGenerator random)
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

  /** Has two free JVMs take the turns that never count. */
  static Turns afterWarmUp(
      PairedFork baseline, PairedFork current, PairBudget budget, RandomGenerator random)
      throws SideFailure {

    Turns turns = new Turns(baseline, current, budget, random);
    while (turns.workedNanos < budget.minWarmUp().toNanos() && turns.hasTimeFor(2)) {
      turns.block();
    }
    return turns;
  }

  /**
   * Has two matched JVMs make the same calls at the same time, until their JITs have rested for the
   * shortest warm-up. Each waits for its own JIT, so a core apiece is all that they need.
   */
  static Turns afterMatchedWarmUp(
      PairedFork baseline, PairedFork current, PairBudget budget, RandomGenerator random)
      throws SideFailure {

    Turns turns = new Turns(baseline, current, budget, random);
    List<RoundBlock> blocks = new ArrayList<>();
    while (turns.workedNanos < budget.maxWarmUp().toNanos()
        && turns.hasTimeFor(2)
        && Window.latest(blocks, budget.minWarmUp()).filter(Window::isSettled).isEmpty()) {
      blocks.add(turns.blockAtOnce());
    }
    return turns;
  }

  RoundBlock latest() {
    return last;
  }

  /** Takes the turns of matched JVMs that count. It is empty if their match does not hold. */
  Optional<Window> measureMatched() throws SideFailure {
    return measure(window -> window.withoutCompiling().isPresent())
        .withoutCompiling()
        .filter(Window::canBeMatched);
  }

  /** Takes the turns of free JVMs that count. */
  Window measure() throws SideFailure {
    return measure(
        window ->
            window.isSettled()
                || (follows(budget.usualWarmUp(), window) && !window.isFarFromSettled()));
  }

  /** Takes turns until a window has settled, the budget is spent, or a timeout is near. */
  private Window measure(Predicate<Window> settled) throws SideFailure {
    List<RoundBlock> blocks = new ArrayList<>();
    Optional<Window> window = Optional.empty();
    Predicate<Window> willDo = settled.or(latest -> follows(budget.maxWarmUp(), latest));
    while (hasTimeFor(1) && window.filter(willDo).isEmpty()) {
      blocks.add(block());
      window = Window.latest(blocks, budget);
    }
    return window.orElse(new Window(blocks.isEmpty() ? List.of(last) : blocks));
  }

  /** How many threads the two JVMs had started by the end of the latest turns. */
  long threadsStarted() {
    return baselineVitals.threadsStarted() + currentVitals.threadsStarted();
  }

  private boolean follows(Duration warmUp, Window window) {
    return workedNanos - window.busyNanos() >= warmUp.toNanos();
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
    return record(size, before, after);
  }

  /** The number of its rounds is fixed in advance, since neither side waits for the other. */
  private RoundBlock blockAtOnce() throws SideFailure {
    ForkCommand.TakeShortTurn size = TurnSize.after(last.size(), last.slowerNanosPerTurn());
    double roundNanos = 2 * last.slowerNanosPerTurn() * size.loops() / last.size().loops();
    int rounds = (int) Math.min(MAX_ROUNDS_AT_ONCE, Math.ceil(BLOCK_NANOS / roundNanos));
    List<Reply.ShortTurn> before = new ArrayList<>();
    List<Reply.ShortTurn> after = new ArrayList<>();
    AtOnce.run(
        () -> take(baseline, size, rounds, before), () -> take(current, size, rounds, after));
    return record(size, before, after);
  }

  private static void take(
      PairedFork fork, ForkCommand.TakeShortTurn size, int count, List<Reply.ShortTurn> turns)
      throws SideFailure {
    for (int i = 0; i < count; i++) {
      turns.add(fork.takeTurn(size));
    }
  }

  private RoundBlock record(
      ForkCommand.TakeShortTurn size, List<Reply.ShortTurn> before, List<Reply.ShortTurn> after)
      throws SideFailure {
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
    workedNanos += last.busyNanos();
    return last;
  }
}
