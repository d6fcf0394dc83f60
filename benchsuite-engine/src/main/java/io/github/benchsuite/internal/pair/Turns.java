package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Has two JVMs take turns at the same number of calls. No phase is set aside for measuring: the
 * turns go on until the latest of them fill a window in which both JITs were at rest.
 */
final class Turns {
  /** The machine's speed changes little in this time, and a turn's own overhead is small in it. */
  private static final double TURN_NANOS = 2e6;

  private static final long STRETCH_NANOS = 100_000_000;

  /** Ends a stretch early while the turns are still far too short. */
  private static final int MAX_ROUNDS_PER_STRETCH = 50;

  /** One lucky reading must not lead to a turn that takes far too long. */
  private static final int MAX_GROWTH = 10;

  private final Player baseline;
  private final Player current;
  private final PairBudget budget;
  private final RandomGenerator random;
  private Reply.Vitals baselineVitals;
  private Reply.Vitals currentVitals;
  private Stretch last;
  private long busyNanos;

  /** Makes the first calls. They load classes and may take any time, so are not charged. */
  Turns(Player baseline, Player current, PairBudget budget, RandomGenerator random)
      throws SideFailure {
    this.baseline = baseline;
    this.current = current;
    this.budget = budget;
    this.random = random;
    this.last = new Stretch(1, List.of(baseline.takeTurn(1)), List.of(current.takeTurn(1)), 0, 0);
    this.baselineVitals = baseline.vitals();
    this.currentVitals = current.vitals();
  }

  /** Takes the turns that never count, and returns the last of them. */
  Stretch warmUp() throws SideFailure {
    while (busyNanos < budget.minWarmUp().toNanos() && hasTimeFor(2)) {
      stretch();
    }
    return last;
  }

  /** Takes turns until a window has settled, the budget is spent, or a timeout is near. */
  Window measure() throws SideFailure {
    List<Stretch> stretches = new ArrayList<>();
    Optional<Window> window = Optional.empty();
    while (hasTimeFor(1) && window.filter(this::willDo).isEmpty()) {
      stretches.add(stretch());
      window = Window.latest(stretches, budget);
    }
    return window.orElse(new Window(stretches.isEmpty() ? List.of(last) : stretches));
  }

  private boolean willDo(Window window) {
    return window.isSettled() || busyNanos - window.busyNanos() >= budget.maxWarmUp().toNanos();
  }

  /** Whether so many more stretches can be risked, and the fixtures still closed. */
  private boolean hasTimeFor(int stretches) {
    double needed =
        1.5 * stretches * Math.max(STRETCH_NANOS, last.slowerNanosPerCall()) + STRETCH_NANOS;
    return Math.min(baseline.nanosLeft(), current.nanosLeft()) > needed;
  }

  private Stretch stretch() throws SideFailure {
    long loops =
        Math.max(
            1,
            Math.min(
                MAX_GROWTH * last.loops(), Math.round(TURN_NANOS / last.slowerNanosPerCall())));
    List<Reply.ShortTurn> before = new ArrayList<>();
    List<Reply.ShortTurn> after = new ArrayList<>();
    for (long nanos = 0; nanos < STRETCH_NANOS && before.size() < MAX_ROUNDS_PER_STRETCH; ) {
      // In a fixed order, anything periodic on the machine could keep hitting the same side.
      if (random.nextBoolean()) {
        before.add(baseline.takeTurn(loops));
        after.add(current.takeTurn(loops));
      } else {
        after.add(current.takeTurn(loops));
        before.add(baseline.takeTurn(loops));
      }
      nanos += before.get(before.size() - 1).busyNanos() + after.get(after.size() - 1).busyNanos();
    }
    Reply.Vitals oldBaseline = baselineVitals;
    Reply.Vitals oldCurrent = currentVitals;
    baselineVitals = baseline.vitals();
    currentVitals = current.vitals();
    last =
        new Stretch(
            loops,
            before,
            after,
            Math.max(
                baselineVitals.compileMillis() - oldBaseline.compileMillis(),
                currentVitals.compileMillis() - oldCurrent.compileMillis()),
            baselineVitals.threadsStarted()
                - oldBaseline.threadsStarted()
                + currentVitals.threadsStarted()
                - oldCurrent.threadsStarted());
    busyNanos += last.busyNanos();
    return last;
  }
}
